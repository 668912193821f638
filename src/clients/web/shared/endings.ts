import { noLonger } from '../../../domain/wording.js';
import type { Side, Told, When } from './fragments.js';

/** A tie that ended with no interaction to tell of it. */
export interface Ending {
  readonly key: string;
  readonly at: When;
  readonly sentence: string;
}

export const isEnding = (entry: Told | Ending): entry is Ending => 'sentence' in entry;

/** A pair's history, oldest first, with such endings in their places. */
export function withEndings(history: readonly Told[], side: Side): (Told | Ending)[] {
  const endings = side.endings
    .filter(({ interaction }) => !interaction)
    .map(({ tie, at }, index) => ({
      key: `ending ${index}`,
      at,
      sentence: `${side.source.name} is ${noLonger(tie)} ${tie === 'ADMIRED' ? 'by' : 'of'} ${side.target.name}`,
    }));
  return [...history, ...endings].sort((a, b) => a.at.day - b.at.day);
}
