import type { Tie } from '../../../domain/ties.js';
import { groundsOf, reversed, type Bond } from '../../doc/bond.js';
import type { Family } from '../../doc/family.js';
import { tell } from '../../doc/finding.js';
import { shareASurname, type Person } from '../../doc/person.js';
import { namesBoth } from '../../doc/statement.js';
import { isFormer, wordFor } from '../../english/roles.js';
import { BELIEVABLE, FamilyTree, type KinRules, SOUND } from '../../family/family-tree.js';
import type { Candidate } from './cases.js';

const LONGEST_CHAIN = 8;

const RULES: KinRules<Person, Bond> = {
  isStated: ({ statements }) => statements.length > 0,
  hasRoomForParent: ({ holder, statements }, parents) =>
    statements.some(namesBoth) ||
    (parents.length < 2 && !parents.some(({ gender }) => gender && gender === holder.gender)),
  compose,
};

/** Chooses a family from the best attested ties down, and infers the rest of it. */
export function buildFamily(candidates: readonly Candidate[]): Family {
  const believable = candidates
    .filter(({ bond }) => bond.confidence >= BELIEVABLE)
    .sort((a, b) => b.weight - a.weight)
    .map(({ bond }) => bond);
  const sure = new Set(believable.filter(({ confidence }) => confidence >= SOUND).map(keyOf));
  // Each is said to be the other's parent, so one name hides two people. Build nothing on it.
  const isCircular = (bond: Bond) =>
    bond.tie === 'PARENT' &&
    bond.statements.length === 0 &&
    sure.has(keyOf({ ...reversed(bond), tie: 'PARENT' }));
  const { bonds, byHolder } = new FamilyTree(
    believable.map((bond) => (isCircular(bond) ? { ...bond, confidence: BELIEVABLE } : bond)),
    RULES,
  );
  return { bonds, believable, byHolder };
}

function keyOf({ holder, owner, tie }: Bond): string {
  return `${holder.id} ${tie} ${owner.id}`;
}

function compose(first: Bond, second: Bond, expected: Tie, confidence: number): Bond | undefined {
  const [{ holder, owner: link }, { owner }] = [first, second];
  const steps = [...new Set([...groundsOf(first), ...groundsOf(second)])];
  const isOver = [first, second].some(({ statements }) =>
    statements.some(({ role }) => isFormer(role)),
  );
  if (isOver || steps.length > LONGEST_CHAIN || mayBeOne(holder, owner)) return undefined;
  // A wife who had another name earlier in the book came after the children did.
  const isNewWife = first.tie === 'SPOUSE' && holder.surnames.length > 1;
  const tie = expected === 'PARENT' && isNewWife ? 'GUARDIAN' : expected;
  const namesakes = shareASurname(holder, owner);
  const namesClash =
    !namesakes &&
    [holder, owner].every(({ surnames }) => surnames.length > 0) &&
    !owner.titles.has('mrs');
  if ((tie === 'SPOUSE' && !namesakes) || (tie === 'PARENT' && namesClash)) return undefined;
  const [own, links] = [wordFor(first.tie, holder.gender), wordFor(second.tie, link.gender)];
  const why = tell`${holder} is the ${own} of ${link}, who is ${owner}'s ${links}`;
  return { holder, owner, tie, confidence, statements: [], steps, why };
}

/** "Mr. Pell" and "Hugh Pell" have the same relatives if they are one man, too. */
function mayBeOne(a: Person, b: Person): boolean {
  const isBare = ({ givenNames, titles }: Person) =>
    givenNames.size === 0 && (titles.has('mr') || titles.has('miss'));
  return a.gender === b.gender && a.surnames[0] === b.surnames[0] && (isBare(a) || isBare(b));
}
