import type { Dimension } from './dimensions.js';

/** Each reads "source is the … of target". */
const TIE_TABLE = {
  PARENT: { inverse: 'CHILD', dimension: 'FAMILY' },
  CHILD: { inverse: 'PARENT', dimension: 'FAMILY' },
  SIBLING: { inverse: 'SIBLING', dimension: 'FAMILY' },
  SPOUSE: { inverse: 'SPOUSE', dimension: 'FAMILY' },
  GRANDPARENT: { inverse: 'GRANDCHILD', dimension: 'FAMILY' },
  GRANDCHILD: { inverse: 'GRANDPARENT', dimension: 'FAMILY' },
  AUNT_OR_UNCLE: { inverse: 'NIECE_OR_NEPHEW', dimension: 'FAMILY' },
  NIECE_OR_NEPHEW: { inverse: 'AUNT_OR_UNCLE', dimension: 'FAMILY' },
  COUSIN: { inverse: 'COUSIN', dimension: 'FAMILY' },
  IN_LAW: { inverse: 'IN_LAW', dimension: 'FAMILY' },
  GUARDIAN: { inverse: 'WARD', dimension: 'FAMILY' },
  WARD: { inverse: 'GUARDIAN', dimension: 'FAMILY' },
  FRIEND: { inverse: 'FRIEND', dimension: 'PERSONAL' },
  LOVER: { inverse: 'LOVER', dimension: 'PERSONAL' },
  ADMIRER: { inverse: 'ADMIRED', dimension: 'PERSONAL' },
  ADMIRED: { inverse: 'ADMIRER', dimension: 'PERSONAL' },
  ENEMY: { inverse: 'ENEMY', dimension: 'RIVAL' },
  RIVAL: { inverse: 'RIVAL', dimension: 'RIVAL' },
  ACQUAINTANCE: { inverse: 'ACQUAINTANCE', dimension: 'PERSONAL' },
  COLLEAGUE: { inverse: 'COLLEAGUE', dimension: 'PERSONAL' },
  EMPLOYER: { inverse: 'EMPLOYEE', dimension: 'PERSONAL' },
  EMPLOYEE: { inverse: 'EMPLOYER', dimension: 'PERSONAL' },
  MENTOR: { inverse: 'STUDENT', dimension: 'MENTOR' },
  STUDENT: { inverse: 'MENTOR', dimension: 'MENTOR' },
  PROVIDER: { inverse: 'CLIENT', dimension: 'PERSONAL' },
  CLIENT: { inverse: 'PROVIDER', dimension: 'PERSONAL' },
} as const;

export type Tie = keyof typeof TIE_TABLE;

export const TIES = Object.keys(TIE_TABLE) as Tie[];

export function inverseTie(tie: Tie): Tie {
  return TIE_TABLE[tie].inverse;
}

export function dimensionOfTie(tie: Tie | undefined): Dimension {
  return tie ? TIE_TABLE[tie].dimension : 'PERSONAL';
}

export function isKin(tie: Tie): boolean {
  return dimensionOfTie(tie) === 'FAMILY';
}

/** The ties that a closer one takes the place of. They have grown into it, and are not "former". */
export const OUTGROWN_BY: Partial<Record<Tie, readonly Tie[]>> = {
  SPOUSE: ['LOVER', 'ADMIRER', 'ADMIRED', 'FRIEND'],
  LOVER: ['ADMIRER', 'ADMIRED', 'FRIEND'],
};

/** The ties that have an opposite, and the sign of their feeling. Kin and rivals can feel either way. */
const SIGNS: Partial<Record<Tie, 1 | -1>> = { FRIEND: 1, LOVER: 1, ENEMY: -1 };

export const signOfTie = (tie: Tie | undefined): number => (tie && SIGNS[tie]) ?? 0;

export interface StatedTie {
  readonly tie: Tie;
  readonly dimension: Dimension;
}

/** Enmity in politics stands against alliance in politics only, so that opponents can be friends. */
export function areOpposite(a: StatedTie, b: StatedTie): boolean {
  if (signOfTie(a.tie) * signOfTie(b.tie) >= 0) return false;
  const [warm, cold] = signOfTie(a.tie) > 0 ? [a, b] : [b, a];
  return cold.dimension !== 'POLITICAL' || warm.dimension === 'POLITICAL';
}

/** What one entry says about a pair's ties, from one side. */
export interface TieTestimony {
  readonly tie?: Tie;
  readonly dimension?: Dimension;
  readonly ends?: readonly Tie[];
  readonly confidence: number;
}

export interface TieHistory {
  /** By summed confidence, then by recency. Acquaintance is last, since every other tie says more. */
  readonly ties: readonly Tie[];
  /** Those that have ended and not come back, latest first. */
  readonly formerTies: readonly Tie[];
  /** Oldest first, each with the index of the testimony that ended it. */
  readonly endings: readonly { readonly tie: Tie; readonly index: number }[];
}

interface Support extends StatedTie {
  readonly sum: number;
}

function ranked(supports: readonly Support[]): Tie[] {
  const sums = new Map<Tie, number>();
  for (const { tie, sum } of supports.toReversed()) sums.set(tie, (sums.get(tie) ?? 0) + sum);
  const rank = (tie: Tie) => (tie === 'ACQUAINTANCE' ? -1 : sums.get(tie)!);
  return [...sums.keys()].sort((a, b) => rank(b) - rank(a));
}

/** Folds testimony, oldest first. A tie holds until it is ended, or its opposite is stated. */
export function foldTies(testimony: readonly TieTestimony[]): TieHistory {
  let held: Support[] = [];
  const endings: { tie: Tie; index: number }[] = [];
  for (const [index, { tie, dimension, ends, confidence }] of testimony.entries()) {
    if (!tie && !ends) continue;
    const stated = tie && { tie, dimension: dimension ?? dimensionOfTie(tie) };
    const holds = stated && !ends?.includes(stated.tie) ? stated : undefined;
    const before = new Set(held.map((support) => support.tie));
    held = held.filter(
      (support) => !ends?.includes(support.tie) && !(holds && areOpposite(holds, support)),
    );
    if (tie && !holds) before.add(tie);
    else if (stated) {
      const same = held.find((old) => old.tie === tie && old.dimension === stated.dimension);
      held = held.filter((support) => support !== same);
      held.push({ ...stated, sum: (same?.sum ?? 0) + confidence });
    }
    for (const was of before) {
      const isOutgrown = holds && OUTGROWN_BY[holds.tie]?.includes(was);
      if (!isOutgrown && !held.some((support) => support.tie === was))
        endings.push({ tie: was, index });
    }
  }
  const ties = ranked(held);
  const isBack = (tie: Tie, since: number) =>
    testimony.findLastIndex((said) => said.tie === tie) > since;
  const lastEndings = new Map(endings.map(({ tie, index }) => [tie, index]));
  const formerTies = [...lastEndings]
    .filter(([tie, index]) => !isBack(tie, index))
    .sort(([, a], [, b]) => b - a)
    .map(([tie]) => tie);
  return { ties, formerTies, endings };
}
