import { getOrCreate, groupBy } from '../../../platform/collections.js';
import type { Bond } from '../../doc/bond.js';
import { distinctBy } from '../../doc/collections.js';
import { tell, type Step } from '../../doc/finding.js';
import { firstChapterOf, isElder, isMarriedWoman, pairKey, type Person } from '../../doc/person.js';
import type { Text, Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { pluralRoleOf, roleOf } from '../../english/roles.js';
import type { Candidate } from './cases.js';

type Rank = 'husband' | 'wife' | 'young';
type HouseholdTie = 'SPOUSE' | 'PARENT' | 'SIBLING';

const NOT_HEADS = words('uncle aunt grandpa grandma grandfather grandmother granny cousin master');
const CHAPTERS_TO_MEET_A_FAMILY = 3;
const MIN_PASSAGES = 2;
/** Sure enough to build on, once the two have been seen together this often. */
const MANY_PASSAGES = 5;
const CONFIDENCE = { few: 0.58, many: 0.7 };
/** Below any tie that has words of its own behind it. */
const WEIGHT = 0.2;
const WHY = {
  SPOUSE: 'they are titled like man and wife, and are found together',
  PARENT: 'the elder and the younger share a surname, and are found together',
  SIBLING: 'they share a surname, are named alike, and are found together',
};

/**
 * Namesakes who keep being found together, where a word of family is spoken, are most likely a
 * couple and their children. Any better attested tie comes first.
 */
export function inferHouseholds({ paragraphs }: Text, people: readonly Person[]): Candidate[] {
  const ranks = new Map(people.map((person) => [person, rankOf(person)]));
  const shared = new Map<string, { tie: HouseholdTie; seen: (readonly [Token, Token])[] }>();
  for (const { tokens } of paragraphs) {
    const named = tokens.filter(({ name, person }) => name && person && ranks.get(person));
    const firsts = distinctBy(named, ({ person }) => person);
    for (const family of groupBy(firsts, ({ person }) => person?.surnames.at(-1)).values()) {
      for (const [a, b] of family.flatMap((a) => family.map((b) => [a, b] as const))) {
        const [holder, owner] = [a.person as Person, b.person as Person];
        const tie = likelyTie(holder, owner, ranks);
        if (!tie || Math.abs(a.sentence.index - b.sentence.index) > 1) continue;
        getOrCreate(shared, pairKey(holder, owner), () => ({ tie, seen: [] })).seen.push([a, b]);
      }
    }
  }
  return [...shared.values()].flatMap(({ tie, seen }) => {
    const bond = bondOf(tie, seen);
    return bond ? [{ bond, weight: WEIGHT * (1 - 1 / seen.length) }] : [];
  });
}

function rankOf(person: Person): Rank | undefined {
  const { surnames, titles, givenNames, gender } = person;
  if (surnames.length !== 1 || [...titles].some((title) => NOT_HEADS.has(title))) return undefined;
  if (isMarriedWoman(person)) return isElder(person) ? 'wife' : undefined;
  if (isElder(person)) return gender === 'male' ? 'husband' : undefined;
  const byGivenName = person.mentions.filter(({ name }) => givenNames.has(name?.parts[0] ?? ''));
  return titles.has('miss') || byGivenName.length > person.mentions.length / 2
    ? 'young'
    : undefined;
}

function likelyTie(
  holder: Person,
  owner: Person,
  ranks: ReadonlyMap<Person, Rank | undefined>,
): HouseholdTie | undefined {
  const [own, other] = [ranks.get(holder), ranks.get(owner)];
  if (own === 'husband' && other === 'wife') return 'SPOUSE';
  // A bare "Miss Pell" or "Mr. Pell" may be another name for a young Pell, or for their sibling.
  if (other !== 'young' || owner.givenNames.size === 0) return undefined;
  // A Mrs. Pell who turns up long after a grown Mr. Pell may well be his bride.
  const mayBeBride =
    own === 'wife' &&
    owner.titles.has('mr') &&
    firstChapterOf(holder) > firstChapterOf(owner) + CHAPTERS_TO_MEET_A_FAMILY;
  if (own !== 'young') return mayBeBride ? undefined : 'PARENT';
  return holder.id < owner.id && holder.givenNames.size > 0 ? 'SIBLING' : undefined;
}

function bondOf(tie: HouseholdTie, seen: readonly (readonly [Token, Token])[]): Bond | undefined {
  const [first] = seen;
  if (!first || seen.length < MIN_PASSAGES) return undefined;
  const [holder, owner] = first.map(({ person }) => person) as [Person, Person];
  const [cue] = seen.flatMap(([a, b]) => {
    const word = [...a.sentence.tokens, ...b.sentence.tokens].find((token) =>
      speaksOf(tie, token, holder, owner),
    );
    return word ? [[word, a, b] as const] : [];
  });
  // Their titles alone suggest a marriage, but nothing in two names says parent or sibling.
  if (!cue && tie !== 'SPOUSE') return undefined;
  const together = seen.filter(([a]) => a !== cue?.[1]).slice(0, cue ? 1 : MIN_PASSAGES);
  const steps: Step[] = [
    ...together.map((cited) => ({
      cited,
      reason: tell`${holder} and ${owner} are named together.`,
    })),
    ...(cue
      ? [{ cited: cue, reason: tell`The word “${cue[0].text}” is used where both are named.` }]
      : []),
  ];
  const confidence = cue && seen.length >= MANY_PASSAGES ? CONFIDENCE.many : CONFIDENCE.few;
  return { holder, owner, tie, confidence, statements: [], steps, why: tell`${WHY[tie]}` };
}

function speaksOf(tie: HouseholdTie, token: Token, holder: Person, owner: Person): boolean {
  const role = roleOf(token) ?? pluralRoleOf(token);
  const fits = (person: Person) => !role?.gender || role.gender === person.gender;
  if (tie === 'PARENT' && role?.tie === 'CHILD') return fits(owner) && token.word !== 'child';
  return role?.tie === tie && (fits(holder) || (tie !== 'PARENT' && fits(owner)));
}
