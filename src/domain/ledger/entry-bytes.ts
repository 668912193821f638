import { sumBy } from '../../platform/collections.js';
import type { Entry } from './entries.js';

// Estimates of what an entry takes in memory with its indexes. `npm run bench -- budget` checks them.

export const EMPTY_LEDGER_BYTES = 8_000;
const INTERACTION_BYTES = 1_000;
const EVENT_BYTES = 1_550;
const PARTICIPANT_BYTES = 24;
/** The text, its passages, and the copy with offsets in which quotes are sought. */
const BYTES_PER_CHAPTER_CHARACTER = 13;
const BYTES_PER_JSON_CHARACTER = 4;
/** Text beyond Latin-1 takes two bytes a character, and one curly quote is enough for that. */
const BYTES_PER_CHARACTER = 2;

export function bytesOf(entry: Entry): number {
  switch (entry.type) {
    case 'interaction': {
      const { label, reasoning, context, evidence, chain } = entry;
      const characters = label.length + reasoning.length + context.length + evidence.quote.length;
      const chained = chain ? JSON.stringify(chain).length : 0;
      return INTERACTION_BYTES + BYTES_PER_CHARACTER * (characters + chained);
    }
    case 'event': {
      const { parts, content = '', reason = '' } = entry;
      return (
        EVENT_BYTES +
        PARTICIPANT_BYTES * sumBy(parts, ({ keys }) => keys.length) +
        BYTES_PER_CHARACTER * (content.length + reason.length)
      );
    }
    case 'chapter':
      return BYTES_PER_CHAPTER_CHARACTER * entry.text.length;
    default:
      return BYTES_PER_JSON_CHARACTER * JSON.stringify(entry).length;
  }
}
