import type { Tie } from '../../../domain/ties.js';
import { isElder, pairKey, type Person } from '../cast/person.js';
import { tell, type Finding, type Step, type Wording } from '../claims/finding.js';
import { isCalled } from '../text/grammar.js';
import type { Text, Token } from '../text/model.js';
import { entry, groupBy, maxBy } from '../text/tally.js';
import { words } from '../text/words.js';
import type { Bond } from './bond.js';
import { CERTAIN } from './meetings.js';
import type { RolePhrase } from './role-phrases.js';

interface Trade {
  /** Role words and titles that show someone follows it. */
  readonly names: ReadonlySet<string>;
  /** Words that show it being practised. */
  readonly practice: ReadonlySet<string>;
  readonly tie: Tie;
  readonly noun: string;
}

const TRADES: readonly Trade[] = [
  {
    tie: 'MENTOR',
    noun: 'a teacher',
    names: words('teacher tutor schoolmaster schoolmistress governess instructor coach'),
    practice: words(
      'lesson class teach pupil spell exam examination homework study scholar school',
    ),
  },
  {
    tie: 'PROVIDER',
    noun: 'a doctor',
    names: words('dr doctor physician surgeon apothecary therapist'),
    practice: words(
      'patient medicine prescribe pulse fever symptom wound illness health examine treatment bandage dose',
    ),
  },
  {
    tie: 'PROVIDER',
    noun: 'a lawyer',
    names: words('lawyer solicitor attorney'),
    practice: words('client legal deed fee contract lawsuit consult'),
  },
];
const SERVANTS = words(
  'servant maid housemaid housekeeper butler valet footman coachman gardener maidservant manservant nanny chauffeur groom parlourmaid chambermaid nursemaid under-gardener steward',
);
const SERVICES: readonly (readonly [string, ReadonlySet<string>])[] = [
  ['the police', words('inspector detective constable superintendent sergeant')],
  ['the church', words('reverend parson pastor bishop')],
  ['the forces', words('general colonel major captain lieutenant sergeant corporal admiral')],
];
const PASSAGES_OF_PRACTICE = 2;
const PASSAGES_OF_DEFERENCE = 2;
const MOST_SERVED = 2;
const WORDS_TO_A_CALLING = 8;

/** Ties that follow from someone's work: a teacher's pupils, a servant's house, fellow officers. */
export function inferWorkingTies(
  text: Text,
  phrases: readonly RolePhrase[],
  meetings: ReadonlyMap<string, readonly Finding[]>,
): Bond[] {
  const callings = findCallings(text, phrases);
  const practising = TRADES.flatMap((trade) =>
    followersOf(callings, trade.names).flatMap(([holder, step]) => clientsOf(holder, step, trade)),
  );
  const courtesies = groupBy(
    text.sentences.flatMap(({ tokens }) => tokens.filter(isCourtesy)),
    ({ speech }) => speech?.speaker,
  );
  const serving = followersOf(callings, SERVANTS).flatMap(([holder, step]) => {
    const served = deferredTo(holder, step, courtesies.get(holder) ?? []);
    const head = employerOf(holder, step);
    return head && !served.some(({ owner }) => owner === head.owner) ? [head, ...served] : served;
  });
  const ranked = SERVICES.flatMap(([service, ranks]) => {
    const officers = followersOf(callings, ranks);
    return officers.flatMap(([holder, own], i) =>
      officers.slice(i + 1).flatMap(([owner, theirs]) => {
        const met = meetings
          .get(pairKey(holder, owner))
          ?.find(({ confidence }) => confidence >= CERTAIN);
        return met
          ? [
              bond(
                holder,
                owner,
                'COLLEAGUE',
                [own, theirs, met],
                `both hold rank in ${service}, and they meet`,
              ),
            ]
          : [];
      }),
    );
  });
  return [...practising, ...serving, ...ranked];
}

type Callings = Map<Person, Map<string, Step>>;

function findCallings({ sentences }: Text, phrases: readonly RolePhrase[]): Callings {
  const callings: Callings = new Map();
  const note = (named: Token, word: string, shown: Token, reason?: Wording) => {
    const { person } = named;
    if (!person || !named.sure) return;
    const step = {
      cited: [shown, named] as const,
      reason: reason ?? tell`${person} is called “${shown.text}”.`,
    };
    entry(
      entry(callings, person, () => new Map()),
      word,
      () => step,
    );
  };
  for (const { noun, role, holders, strength } of phrases) {
    if (holders[0] && strength > 0.5) note(holders[0], role.word, noun);
  }
  // Nobody says "Miss Lund, the teacher" where everyone knows, but the two words keep meeting.
  const beside = phrases.flatMap(({ noun, role, owner }) =>
    noun.sentence.tokens
      .filter(({ name, index, person }) =>
        role.tie === 'MENTOR'
          ? name?.title
          : name &&
            !name.title &&
            person !== owner?.person &&
            SERVANTS.has(noun.word) &&
            Math.abs(index - noun.index) <= WORDS_TO_A_CALLING,
      )
      .map((named) => ({ noun, named, role })),
  );
  for (const [person, seen] of groupBy(beside, ({ named }) => named.person)) {
    const [first] = seen;
    const isOften =
      seen.length >= Math.max(PASSAGES_OF_PRACTICE, (person?.mentions.length ?? 0) / 30);
    if (first && isOften) {
      note(
        first.named,
        first.role.word,
        first.noun,
        tell`${first.named.person ?? ''} is named beside the word “${first.noun.text}”.`,
      );
    }
  }
  for (const { tokens } of sentences) {
    for (const token of tokens) if (token.name?.title) note(token, token.name.title, token);
  }
  return callings;
}

function followersOf(callings: Callings, names: ReadonlySet<string>): [Person, Step][] {
  return [...callings].flatMap(([person, steps]) =>
    [...steps]
      .filter(([word]) => names.has(word))
      .slice(0, 1)
      .map(([, step]): [Person, Step] => [person, step]),
  );
}

/** Everyone else who shares a sentence with someone, with the words that name the two. */
function companyOf({ mentions }: Person): Map<Person, (readonly [Token, Token])[]> {
  const seen = mentions.flatMap((mention) => {
    const others = groupBy(
      mention.sentence.tokens.filter(({ sure, person }) => sure && person !== mention.person),
      ({ person }) => person,
    );
    return [...others.values()].map(([other]) => [mention, other as Token] as const);
  });
  return groupBy(seen, ([, other]) => other.person as Person);
}

function clientsOf(holder: Person, calling: Step, { practice, tie, noun }: Trade): Bond[] {
  return [...companyOf(holder)].flatMap(([owner, shared]) => {
    const steps = shared.flatMap(([own, other]) => {
      const word = own.sentence.tokens.find(({ lemma }) => practice.has(lemma));
      return word
        ? [
            {
              cited: [word, own, other] as const,
              reason: tell`${holder} and ${owner} are named together with “${word.text}”.`,
            },
          ]
        : [];
    });
    const isChild = !isElder(owner) && !owner.titles.has('mrs') && !owner.titles.has('aunt');
    const isEnough =
      steps.length >= PASSAGES_OF_PRACTICE &&
      steps.length >= shared.length / 12 &&
      (tie !== 'MENTOR' || isChild);
    return isEnough
      ? [
          bond(
            holder,
            owner,
            tie,
            [calling, ...steps.slice(0, PASSAGES_OF_PRACTICE)],
            `this is the work of ${noun}`,
          ),
        ]
      : [];
  });
}

/** "Yes, ma'am" and "Come, Miss Ann". */
function isCourtesy(token: Token): boolean {
  const { word, name, speech, person } = token;
  const byGivenName =
    /^(?:miss|master)$/.test(name?.title ?? '') && person?.givenNames.has(name?.parts[0] ?? '');
  const isPolite = byGivenName || /^(?:sir|ma'am|madam|miss|master|mistress)$/.test(word);
  return isPolite && !!speech?.speakerIsSure && !!speech.addresseeIsSure && isCalled(token);
}

/** A servant is polite to callers too, so only the one or two who hear it most are the family. */
function deferredTo(holder: Person, calling: Step, courtesies: readonly Token[]): Bond[] {
  return [...groupBy(courtesies, ({ speech }) => speech?.addressee)]
    .filter(([, said]) => said.length >= PASSAGES_OF_DEFERENCE)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_SERVED)
    .flatMap(([owner, said]) => {
      if (!owner || isGentry(holder, owner)) return [];
      const steps = said.slice(0, PASSAGES_OF_PRACTICE).map((call) => ({
        cited: [call] as const,
        reason: tell`${holder} calls ${owner} “${call.text}”.`,
      }));
      return bond(
        holder,
        owner,
        'EMPLOYEE',
        [calling, ...steps],
        'a servant speaks so to the family of the house',
      );
    });
}

/** Titled, and as much in view as the supposed employer. */
function isGentry(holder: Person, owner: Person): boolean {
  return isElder(holder) && holder.mentions.length > owner.mentions.length / 2;
}

function employerOf(holder: Person, calling: Step): Bond | undefined {
  const [owner, shared = []] =
    maxBy(
      [...companyOf(holder)].filter(([one]) => isElder(one)),
      ([, seen]) => seen.length,
    ) ?? [];
  if (!owner || isGentry(holder, owner) || shared.length < PASSAGES_OF_PRACTICE) return undefined;
  const steps = shared
    .slice(0, PASSAGES_OF_PRACTICE)
    .map((cited) => ({ cited, reason: tell`${holder} is named beside ${owner}.` }));
  return bond(
    holder,
    owner,
    'EMPLOYEE',
    [calling, ...steps],
    'a servant is seen most with the head of the house',
  );
}

function bond(holder: Person, owner: Person, tie: Tie, steps: readonly Step[], why: string): Bond {
  return { holder, owner, tie, confidence: 0.55, statements: [], steps, why: () => why };
}
