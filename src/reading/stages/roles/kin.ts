import { isKin, type Tie } from '../../../domain/ties.js';
import { sumBy } from '../../../platform/collections.js';
import { reversed, type Bond, type Case } from '../../doc/bond.js';
import { maxBy } from '../../doc/collections.js';
import { tell, type Step } from '../../doc/finding.js';
import { isElder, isMarriedWoman, type Person } from '../../doc/person.js';
import { combine, namesBoth, strongest } from '../../doc/statement.js';
import { type Candidate, toBond, isStray } from './cases.js';
import { strengthOfHint } from './hints.js';
import { goesByKinTitle } from './naming.js';

const YOUNGER_SIDE = new Set<Tie>(['CHILD', 'GRANDCHILD', 'NIECE_OR_NEPHEW', 'WARD']);
const OLDER_SIDE = new Set<Tie>(['PARENT', 'GRANDPARENT', 'AUNT_OR_UNCLE']);
/** What ranks rival ties, besides the strength of their signs. A cast list outweighs all. */
const WEIGHT = { castList: 100, statement: 0.8, adoption: 10, surprise: 0.2, use: 0.12 };
const DOUBT = { some: 2, strong: 2.5, grave: 3.5 };
const TITLES_OF_THE_YOUNG = /^(?:miss|prince|princess|monsieur|mademoiselle)$/;
const STRENGTH_OF_A_CALL = 0.6;
const SHARE_A_SURNAME = new Set<Tie>(['PARENT', 'SIBLING', 'SPOUSE']);
const OFTEN_SHARE_A_SURNAME = new Set<Tie>([...SHARE_A_SURNAME, 'GRANDPARENT']);

/** Held-out books showed the classifier too hopeful about two who share no surname. */
const DOUBT_OF_A_CHANCE = 1.35;

/**
 * Weighs each possible family tie by its statements, its hints and the two people's names.
 * `chances` has the classifier's opinion of those that no passage states.
 */
export function weighKin(cases: readonly Case[], chances: ReadonlyMap<Case, number>): Candidate[] {
  return cases
    .filter(({ tie }) => isKin(tie))
    .map((one) => {
      const [{ bond, weight }, chance] = [weigh(one), chances.get(one)];
      if (chance === undefined || bond.steps.length === 0) return { bond, weight };
      const believed = sharedSurname(bond) ? chance : chance ** DOUBT_OF_A_CHANCE;
      return {
        bond: { ...bond, confidence: Math.max(believed, bond.confidence) },
        weight: weight * (0.5 + chance),
      };
    });
}

function weigh(one: Case): Candidate {
  const fromElder = (bond: Bond) => (YOUNGER_SIDE.has(one.tie) ? reversed(bond) : bond);
  const surname = sharedSurname(fromElder(toBond(one, 0)));
  const named = surname
    ? [one.holder, one.owner].flatMap((person) => bearing(person, surname))
    : [];
  const isSeen = one.statements.length > 0 || one.hints.some(({ hits }) => hits > 0);
  const together = isSeen ? [] : namedTogether(one.holder, one.owner);
  const bond = fromElder(toBond(one, 0, [...together, ...named]));
  const isHousehold =
    surname !== undefined && OFTEN_SHARE_A_SURNAME.has(bond.tie) && suitsTitles(bond);
  const stated = strongest(one.statements).map((strength) =>
    isHousehold ? Math.max(strength, Math.min(0.95, strength * 1.5)) : strength,
  );
  const hinted = one.hints.map((hint) =>
    strengthOfHint(hint, isHousehold, couldShareSurname(bond)),
  );
  const strengths = [...stated, ...hinted];
  const isLoose = isHousehold
    ? !isSeen && together.length === 0 && sumBy(one.hints, ({ uses }) => uses) < 3
    : isStray(one, hinted);
  const doubt = isLoose ? DOUBT.grave : doubtFromNames(bond, surname, isToldOfBoth(one));

  // An adopted child says "father" too, so those calls do not count against the adoption.
  const adoption =
    bond.tie === 'GUARDIAN' && bond.statements.length > 0 && !surname ? WEIGHT.adoption : 0;
  const outright = stated.includes(1)
    ? WEIGHT.castList
    : bond.statements.length > 0
      ? WEIGHT.statement
      : 0;
  const repeated = sumBy(
    one.hints,
    ({ surprise, uses }) =>
      Math.max(0, surprise) * WEIGHT.surprise + (isHousehold ? Math.log1p(uses) * WEIGHT.use : 0),
  );
  const why = isHousehold
    ? tell`they share a surname, and the book speaks of such a relative`
    : undefined;
  return {
    bond: { ...bond, why, confidence: combine(strengths) ** doubt },
    weight: (sumBy(strengths, (strength) => strength) + outright + adoption + repeated) / doubt,
  };
}

/** Children and siblings share the name they were born with; parents and spouses, their latest. */
function sharedSurname({ holder, owner, tie }: Bond): string | undefined {
  const own = holder.surnames.at(tie === 'SIBLING' ? 0 : -1);
  return own === owner.surnames.at(tie === 'SPOUSE' ? -1 : 0) ? own : undefined;
}

/** The surname that she was born with is not known. */
function hasOnlyMarriedName(person: Person): boolean {
  return (
    isMarriedWoman(person) &&
    person.surnames.length === 1 &&
    (isElder(person) || !person.titles.has('miss'))
  );
}

function couldShareSurname({ holder, owner, tie }: Bond): boolean {
  return (
    !SHARE_A_SURNAME.has(tie) ||
    (tie !== 'SPOUSE' && [holder, owner].some(({ surnames }) => surnames.length === 0)) ||
    (tie === 'SIBLING' && hasOnlyMarriedName(holder)) ||
    (tie !== 'SPOUSE' && hasOnlyMarriedName(owner))
  );
}

/** The place where the two figure closest together. */
function namedTogether(a: Person, b: Person): Step[] {
  const shared = a.mentions.flatMap((own) => {
    const other = own.sentence.paragraph.tokens.find(
      ({ person, sure, sentence }) =>
        sure && person === b && Math.abs(sentence.index - own.sentence.index) <= 2,
    );
    return other ? [[own, other] as const] : [];
  });
  const cited = maxBy(shared, ([own, other]) => -Math.abs(own.start - other.start));
  return cited ? [{ cited, reason: tell`${a} and ${b} figure together.` }] : [];
}

function bearing(person: Person, surname: string): Step[] {
  const mention = person.mentions.find(({ name }) => name?.parts.at(-1) === surname);
  return mention
    ? [{ cited: [mention], reason: tell`${person} goes by the name “${mention.text}”.` }]
    : [];
}

function suitsTitles({ holder, owner, tie }: Bond): boolean {
  if (tie === 'GRANDPARENT') return isElder(holder) && !isElder(owner);
  if (goesByKinTitle(holder) !== goesByKinTitle(owner) && tie !== 'SIBLING') return false;
  if (tie === 'PARENT')
    return isElder(holder) && !goesByKinTitle(owner) && !hasOnlyMarriedName(owner);
  if (tie === 'SIBLING') {
    return ![holder, owner].some(hasOnlyMarriedName);
  }
  const wife = holder.gender === 'female' ? holder : owner;
  return (
    holder.gender !== owner.gender &&
    (isMarriedWoman(wife)
      ? isElder(holder) === isElder(owner) || wife.givenNames.size > 0
      : !wife.titles.has('miss'))
  );
}

/** "His son" points to the one, "his father" to the other, and some passage joins the two. */
function isToldOfBoth({ statements, hints }: Case): boolean {
  const owners = new Set(hints.filter(({ hits }) => hits >= 2).map(({ owner }) => owner));
  return statements.length > 0 && owners.size > 1;
}

/** A power of one or more. Names that ill suit a tie call for more evidence. */
function doubtFromNames(bond: Bond, surname: string | undefined, isToldOfBoth: boolean): number {
  const { holder, owner, tie, statements } = bond;
  const best = Math.max(0, ...statements.map(({ strength }) => strength));
  const seemsYoung =
    holder.givenNames.size > 0 &&
    (holder.titles.has('miss') ||
      [...holder.titles].every((title) => TITLES_OF_THE_YOUNG.test(title))) &&
    !holder.titles.has('mrs') &&
    !holder.titles.has('aunt');
  if (OLDER_SIDE.has(tie) && seemsYoung && !surname && best <= STRENGTH_OF_A_CALL) {
    return DOUBT.strong;
  }
  if (!SHARE_A_SURNAME.has(tie)) return 1;
  if (surname) return suitsTitles(bond) ? 1 : DOUBT.some;
  const haveSurnames = holder.surnames.length > 0 && owner.surnames.length > 0;
  if (tie === 'SPOUSE') {
    const isAnothers = haveSurnames && ([holder, owner].some(isMarriedWoman) || best === 0);
    return isAnothers || (holder.gender && holder.gender === owner.gender) ? DOUBT.some : 1;
  }
  const hasChangedName = isMarriedWoman(owner) || (tie === 'SIBLING' && isMarriedWoman(holder));
  if (!haveSurnames || hasChangedName) return 1;
  return statements.some(namesBoth) || isToldOfBoth ? DOUBT.some : DOUBT.grave;
}
