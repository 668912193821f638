import { getOrCreate, groupBy } from '../../../platform/collections.js';
import { tell, type Step, type Wording } from '../../doc/finding.js';
import type { Person } from '../../doc/person.js';
import type { RolePhrase } from '../../doc/role.js';
import type { Text, Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';

export const SERVANTS = words(
  'servant maid housemaid housekeeper butler valet footman coachman gardener maidservant manservant nanny chauffeur groom parlourmaid chambermaid nursemaid under-gardener steward',
);
const WORDS_TO_A_CALLING = 8;
const MIN_PASSAGES = 2;

type Callings = Map<Person, Map<string, Step>>;

/** What work each person is said to do, or is titled for. */
export function findCallings({ sentences }: Text, phrases: readonly RolePhrase[]): Callings {
  const callings: Callings = new Map();
  const note = (named: Token, word: string, shown: Token, reason?: Wording) => {
    const { person } = named;
    if (!person || !named.sure) return;
    const step = {
      cited: [shown, named] as const,
      reason: reason ?? tell`${person} is called “${shown.text}”.`,
    };
    getOrCreate(
      getOrCreate(callings, person, () => new Map()),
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
    const isOften = seen.length >= Math.max(MIN_PASSAGES, (person?.mentions.length ?? 0) / 30);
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

export function followersOf(callings: Callings, names: ReadonlySet<string>): [Person, Step][] {
  return [...callings].flatMap(([person, steps]) =>
    [...steps]
      .filter(([word]) => names.has(word))
      .slice(0, 1)
      .map(([, step]): [Person, Step] => [person, step]),
  );
}
