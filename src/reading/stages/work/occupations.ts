import type { Tie } from '../../../domain/ties.js';
import { groupBy } from '../../../platform/collections.js';
import type { Bond } from '../../doc/bond.js';
import { distinctBy, maxBy } from '../../doc/collections.js';
import { defineStage } from '../../doc/doc.js';
import { tell, type Finding, type Step } from '../../doc/finding.js';
import { CERTAIN } from '../../doc/meeting.js';
import { isElder, pairKey, type Person } from '../../doc/person.js';
import type { RolePhrase } from '../../doc/role.js';
import type { Text, Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { isCalled } from '../../english/grammar.js';
import { findCallings, followersOf, SERVANTS } from './callings.js';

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
const SERVICES: readonly (readonly [string, ReadonlySet<string>])[] = [
  ['the police', words('inspector detective constable superintendent sergeant')],
  ['the church', words('reverend parson pastor bishop')],
  ['the forces', words('general colonel major captain lieutenant sergeant corporal admiral')],
];
const PASSAGES_OF_PRACTICE = 2;
const PASSAGES_OF_DEFERENCE = 2;
const MAX_SERVED = 2;

/** Ties that follow from someone's work: a teacher's pupils, a servant's house, fellow officers. */
function inferWorkingTies(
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

/** Everyone else who shares a sentence with someone, with the words that name the two. */
function companyOf({ mentions }: Person): Map<Person, (readonly [Token, Token])[]> {
  const firsts = mentions.filter(({ sentence }, i) => sentence !== mentions[i - 1]?.sentence);
  const seen = firsts.flatMap((mention) => {
    const others = distinctBy(
      mention.sentence.tokens.filter(({ sure, person }) => sure && person !== mention.person),
      ({ person }) => person,
    );
    return others.map((other) => [mention, other] as const);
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
    const mayBePupil = !isElder(owner) && !owner.titles.has('mrs') && !owner.titles.has('aunt');
    const isEnough =
      steps.length >= PASSAGES_OF_PRACTICE &&
      steps.length >= shared.length / 12 &&
      (tie !== 'MENTOR' || mayBePupil);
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
    .slice(0, MAX_SERVED)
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
  return { holder, owner, tie, confidence: 0.55, statements: [], steps, why: tell`${why}` };
}

export const workStage = defineStage({
  name: 'work',
  requires: ['text', 'roles', 'meetings'],
  assigns: ['workBonds'],
  run: ({ text, roles, meetings }) => ({
    workBonds: inferWorkingTies(text, roles.phrases, meetings),
  }),
});
