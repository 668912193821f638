import type { Feeling } from '../../doc/feeling.js';
import { pairKey } from '../../doc/person.js';

/** How much of a pair's standing is left after each new feeling. */
const MEMORY = 0.8;
const AT_ODDS = -0.3;

/** Thanks and a "my dear" between two who are at odds are only manners. */
export function withoutCivilities(feelings: readonly Feeling[]): Feeling[] {
  const standing = new Map<string, number>();
  return feelings.filter(({ finding, sense }) => {
    const pair = pairKey(finding.source, finding.target);
    const before = standing.get(pair) ?? 0;
    if (sense.isCivility) return before >= AT_ODDS;
    standing.set(pair, before * MEMORY + (sense.attitude - 3) * finding.confidence);
    return true;
  });
}
