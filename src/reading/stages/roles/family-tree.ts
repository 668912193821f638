import type { Tie } from '../../../domain/ties.js';
import { getOrCreate } from '../../../platform/collections.js';
import { groundsOf, reversed, type Bond } from '../../doc/bond.js';
import { type Family, tiesBetween, holdersOf } from '../../doc/family.js';
import { tell } from '../../doc/finding.js';
import { shareASurname, type Person } from '../../doc/person.js';
import { namesBoth } from '../../doc/statement.js';
import { wordFor } from '../../english/roles.js';
import type { Candidate } from './cases.js';

export const BELIEVABLE = 0.55;
/** A wrong tie would spread through the tree, so only ties this sure are built on. */
const SOUND = 0.69;
const LOSS_PER_INFERENCE = 0.85;
const LONGEST_CHAIN = 8;

/** How many generations the holder of each tie stands above its owner. */
const GENERATIONS: Partial<Record<Tie, number>> = {
  GRANDPARENT: 2,
  PARENT: 1,
  AUNT_OR_UNCLE: 1,
  SIBLING: 0,
  SPOUSE: 0,
  COUSIN: 0,
  CHILD: -1,
  NIECE_OR_NEPHEW: -1,
  GRANDCHILD: -2,
};

/** If A is the first to B, and B is the second to C, then A is the third to C. */
const COMPOSITIONS: readonly (readonly [Tie, Tie, Tie])[] = [
  ['SIBLING', 'SIBLING', 'SIBLING'],
  ['CHILD', 'PARENT', 'SIBLING'],
  ['PARENT', 'SIBLING', 'PARENT'],
  ['SPOUSE', 'PARENT', 'PARENT'],
  ['SPOUSE', 'GUARDIAN', 'GUARDIAN'],
  ['SPOUSE', 'GRANDPARENT', 'GRANDPARENT'],
  ['PARENT', 'CHILD', 'SPOUSE'],
  ['PARENT', 'PARENT', 'GRANDPARENT'],
  ['GRANDPARENT', 'SIBLING', 'GRANDPARENT'],
  ['SIBLING', 'PARENT', 'AUNT_OR_UNCLE'],
  ['AUNT_OR_UNCLE', 'SIBLING', 'AUNT_OR_UNCLE'],
  ['SPOUSE', 'AUNT_OR_UNCLE', 'AUNT_OR_UNCLE'],
  ['CHILD', 'AUNT_OR_UNCLE', 'COUSIN'],
  ['SPOUSE', 'SIBLING', 'IN_LAW'],
  ['SPOUSE', 'CHILD', 'IN_LAW'],
];

/** Chooses a family from the best attested ties down, and infers the rest of it. */
export function buildFamily(candidates: readonly Candidate[]): Family {
  const { bonds, believable, byHolder } = new FamilyTree(candidates);
  return { bonds, believable, byHolder };
}

class FamilyTree implements Family {
  readonly bonds: Bond[] = [];
  readonly believable: readonly Bond[];
  readonly byHolder = new Map<Person, Bond[]>();
  private readonly places = new Map<Person, { family: Person[]; generation: number }>();

  constructor(candidates: readonly Candidate[]) {
    this.believable = candidates
      .filter(({ bond }) => bond.confidence >= BELIEVABLE)
      .sort((a, b) => b.weight - a.weight)
      .map(({ bond }) => bond);
    const sure = new Set(
      this.believable.filter(({ confidence }) => confidence >= SOUND).map(keyOf),
    );
    for (const bond of this.believable) {
      // Each is said to be the other's parent, so one name hides two people. Build nothing on it.
      const isCircular =
        bond.tie === 'PARENT' &&
        bond.statements.length === 0 &&
        sure.has(keyOf({ ...reversed(bond), tie: 'PARENT' }));
      this.admit(isCircular ? { ...bond, confidence: BELIEVABLE } : bond);
    }
    for (let round = 0; round < 2; round++) this.infer();
  }

  private heldBy(holder: Person): readonly Bond[] {
    return this.byHolder.get(holder) ?? [];
  }

  private admit(bond: Bond): void {
    const { holder, owner, tie } = bond;
    if (!this.allows(bond)) return;
    const rise = GENERATIONS[tie];
    if (rise !== undefined) this.place(holder, owner, rise);
    this.bonds.push(bond);
    for (const side of [bond, reversed(bond)]) {
      getOrCreate(this.byHolder, side.holder, () => []).push(side);
    }
  }

  private allows({ holder, owner, tie, statements }: Bond): boolean {
    const mayCoexist = (other: Tie) =>
      other !== tie &&
      statements.length > 0 &&
      [tie, other].every((one) => /COUSIN|SPOUSE/.test(one));
    if (holder === owner || !tiesBetween(this, holder, owner).every(mayCoexist)) return false;
    const [above, below, rise] = [
      this.places.get(holder),
      this.places.get(owner),
      GENERATIONS[tie],
    ];
    const isPlaced = above && above.family === below?.family && rise !== undefined;
    // People marry across generations, but only a plain statement is believed about it.
    if (
      isPlaced &&
      above.generation - below.generation !== rise &&
      !(tie === 'SPOUSE' && statements.length > 0)
    ) {
      return false;
    }
    if (tie === 'PARENT') {
      const parents = holdersOf(this, owner, { tie, gender: undefined });
      const isTaken =
        parents.length > 1 || parents.some(({ gender }) => gender && gender === holder.gender);
      return !isTaken || statements.some(namesBoth);
    }
    if (tie !== 'SPOUSE' || statements.length > 0) return true;
    return [holder, owner].every(
      (one) => holdersOf(this, one, { tie, gender: undefined }).length === 0,
    );
  }

  private place(holder: Person, owner: Person, rise: number): void {
    const placeOf = (person: Person) =>
      getOrCreate(this.places, person, () => ({ family: [person], generation: 0 }));
    const [above, below] = [placeOf(holder), placeOf(owner)];
    if (above.family === below.family) return;
    const shift = below.generation + rise - above.generation;
    for (const person of above.family) {
      this.places.set(person, {
        family: below.family,
        generation: placeOf(person).generation + shift,
      });
      below.family.push(person);
    }
  }

  private infer(): void {
    const known = [...this.byHolder.values()].flat();
    for (const [firstTie, secondTie, tie] of COMPOSITIONS) {
      const inferred = known
        .filter((first) => first.tie === firstTie)
        .flatMap((first) =>
          this.heldBy(first.owner)
            .filter((second) => second.tie === secondTie)
            .flatMap((second) => compose(first, second, tie) ?? []),
        );
      for (const bond of inferred.sort((a, b) => b.confidence - a.confidence)) this.admit(bond);
    }
  }
}

function keyOf({ holder, owner, tie }: Bond): string {
  return `${holder.id} ${tie} ${owner.id}`;
}

function compose(first: Bond, second: Bond, expected: Tie): Bond | undefined {
  const [{ holder, owner: link }, { owner }] = [first, second];
  const confidence =
    Math.min(first.confidence, 0.95) * Math.min(second.confidence, 0.95) * LOSS_PER_INFERENCE;
  const steps = [...new Set([...groundsOf(first), ...groundsOf(second)])];
  const isSound =
    Math.min(first.confidence, second.confidence) >= SOUND && confidence >= BELIEVABLE;
  if (!isSound || steps.length > LONGEST_CHAIN || mayBeOne(holder, owner)) return undefined;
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
