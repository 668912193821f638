import { inverseTie, type Tie } from '../../domain/ties.js';
import { getOrCreate } from '../../platform/collections.js';

export const BELIEVABLE = 0.55;
/** A wrong tie would spread through the tree, so only ties this sure are built on. */
export const SOUND = 0.69;
const LOSS_PER_INFERENCE = 0.85;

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

/** The holder is the owner's `tie`. */
export interface Kinship<Person> {
  readonly holder: Person;
  readonly owner: Person;
  readonly tie: Tie;
  readonly confidence: number;
}

/** What depends on the kind of evidence that a reader has. */
export interface KinRules<Person, Bond> {
  isStated(bond: Bond): boolean;
  hasRoomForParent(bond: Bond, parents: readonly Person[]): boolean;
  /** The bond that two others imply. Undefined where the reader knows better. */
  compose(first: Bond, second: Bond, tie: Tie, confidence: number): Bond | undefined;
}

/** Holds family ties that can all be true at once, and infers those that follow from them. */
export class FamilyTree<Person, Bond extends Kinship<Person>> {
  readonly bonds: Bond[] = [];
  /** Each bond from both sides. */
  readonly byHolder = new Map<Person, Bond[]>();
  private readonly places = new Map<Person, { family: Person[]; generation: number }>();

  /** `attested` comes best first, since a bond that contradicts earlier ones is left out. */
  constructor(
    attested: readonly Bond[],
    private readonly rules: KinRules<Person, Bond>,
  ) {
    for (const bond of attested) this.admit(bond);
    for (let round = 0; round < 2; round++) this.infer();
  }

  private heldBy(holder: Person): readonly Bond[] {
    return this.byHolder.get(holder) ?? [];
  }

  private holdersOf(owner: Person, tie: Tie): Person[] {
    return this.heldBy(owner).flatMap((bond) => (bond.tie === inverseTie(tie) ? [bond.owner] : []));
  }

  private admit(bond: Bond): void {
    const { holder, owner, tie } = bond;
    if (!this.allows(bond)) return;
    const rise = GENERATIONS[tie];
    if (rise !== undefined) this.place(holder, owner, rise);
    this.bonds.push(bond);
    for (const side of [bond, { ...bond, holder: owner, owner: holder, tie: inverseTie(tie) }])
      getOrCreate(this.byHolder, side.holder, () => []).push(side);
  }

  private allows(bond: Bond): boolean {
    const { holder, owner, tie } = bond;
    const isStated = this.rules.isStated(bond);
    const mayCoexist = (other: Bond) =>
      other.owner !== owner ||
      (other.tie !== tie && isStated && [tie, other.tie].every((one) => /COUSIN|SPOUSE/.test(one)));
    if (holder === owner || !this.heldBy(holder).every(mayCoexist)) return false;
    const [above, below, rise] = [
      this.places.get(holder),
      this.places.get(owner),
      GENERATIONS[tie],
    ];
    // People marry across generations, but only a plain statement is believed about it.
    if (tie === 'SPOUSE' && isStated) return true;
    const isPlaced = above && above.family === below?.family && rise !== undefined;
    if (isPlaced && above.generation - below.generation !== rise) return false;
    if (tie === 'PARENT') return this.rules.hasRoomForParent(bond, this.holdersOf(owner, tie));
    return tie !== 'SPOUSE' || [holder, owner].every((one) => !this.holdersOf(one, tie).length);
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
            .flatMap((second) => this.compose(first, second, tie) ?? []),
        );
      for (const bond of inferred.sort((a, b) => b.confidence - a.confidence)) this.admit(bond);
    }
  }

  private compose(first: Bond, second: Bond, tie: Tie): Bond | undefined {
    const confidence =
      Math.min(first.confidence, 0.95) * Math.min(second.confidence, 0.95) * LOSS_PER_INFERENCE;
    const isSound =
      Math.min(first.confidence, second.confidence) >= SOUND && confidence >= BELIEVABLE;
    return isSound ? this.rules.compose(first, second, tie, confidence) : undefined;
  }
}
