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

/** What one entry says about a pair's ties, from one side. */
export interface TieTestimony {
  readonly tie?: Tie;
  readonly ends?: readonly Tie[];
  readonly confidence: number;
}

/**
 * The ties that stand after the testimony, which comes oldest first. They rank by summed
 * confidence, then by recency. Acquaintance ranks last, since every other tie says more.
 */
export function rankTies(testimony: Iterable<TieTestimony>): Tie[] {
  const support = new Map<Tie, number>();
  for (const { tie, ends, confidence } of testimony) {
    for (const ended of ends ?? []) support.delete(ended);
    if (!tie) continue;
    const sum = (support.get(tie) ?? 0) + confidence;
    support.delete(tie);
    support.set(tie, sum);
  }
  const rank = (tie: Tie) => (tie === 'ACQUAINTANCE' ? -1 : (support.get(tie) ?? 0));
  return [...support.keys()].reverse().sort((a, b) => rank(b) - rank(a));
}
