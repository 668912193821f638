import type { Feeling } from '../../doc/feeling.js';
import { pairKey } from '../../doc/person.js';

/** How much of a pair's standing is left after each new feeling. */
const MEMORY = 0.8;
const AT_ODDS = -0.3;

/** Thanks and a "my dear" between two who are at odds are manners: they stay, with no attitude. */
export function discountCivilities(feelings: readonly Feeling[]): Feeling[] {
  const standing = new Map<string, number>();
  return feelings.map((feeling) => {
    const { attitude, ...finding } = feeling.finding;
    if (attitude === undefined) return feeling;
    const pair = pairKey(finding.source, finding.target);
    const before = standing.get(pair) ?? 0;
    if (feeling.sense.isCivility) return before < AT_ODDS ? { ...feeling, finding } : feeling;
    standing.set(pair, before * MEMORY + (attitude - 3) * finding.confidence);
    return feeling;
  });
}
