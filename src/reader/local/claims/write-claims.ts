import type { Claim } from '../../reading.js';
import { nameAt } from '../cast/person.js';
import type { Finding } from './finding.js';

const SHORTEST_QUOTE = 10;

/** Words each finding with the names known in its chapter. */
export function writeClaims(findings: readonly Finding[]): Claim[] {
  return findings
    .filter(
      ({ source, target, sentence }) =>
        source !== target && sentence.end - sentence.start >= SHORTEST_QUOTE,
    )
    .sort((a, b) => a.sentence.index - b.sentence.index)
    .map(({ source, target, sentence: { chapter, start, end }, reasoning, ...rest }) => {
      const [from, to] = [nameAt(source, chapter), nameAt(target, chapter)];
      return {
        ...rest,
        source: source.id,
        target: target.id,
        passage: { chapter, start, end },
        reasoning: reasoning.replace('{source}', () => from).replace('{target}', () => to),
        context: `${rest.basis === 'SAID' ? 'Dialogue' : 'Narration'} about ${from} and ${to}.`,
      };
    });
}
