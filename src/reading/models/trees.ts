import type { Features } from './logistic.js';

/** A leaf's log odds, or a test of one feature against a threshold. */
type Tree = number | readonly [feature: number, threshold: number, atMost: Tree, above: Tree];

/** Boosted decision trees. A feature that is not given counts as 0. */
export interface Forest {
  readonly names: readonly string[];
  readonly trees: readonly Tree[];
}

export function chanceIn({ names, trees }: Forest, features: Features): number {
  const values = names.map((name) => features[name] ?? 0);
  let odds = 0;
  for (let tree of trees) {
    while (typeof tree !== 'number') tree = values[tree[0]]! <= tree[1] ? tree[2] : tree[3];
    odds += tree;
  }
  return 1 / (1 + Math.exp(-odds));
}
