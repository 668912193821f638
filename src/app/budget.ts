import { StoryGraphError } from '../domain/errors.js';
import { HEAP_BYTES, MEGABYTE, MemoryBudget } from '../platform/memory-budget.js';

/** Past this share of the heap, Node would run out of memory before the budget did. */
const LARGEST_SHARE_OF_HEAP = 3 / 4;

/** From the option, which is in megabytes. */
export function budgetOf(memory: number | undefined): MemoryBudget {
  if (memory === undefined) return new MemoryBudget();
  const most = Math.floor((LARGEST_SHARE_OF_HEAP * HEAP_BYTES) / MEGABYTE);
  if (Number.isInteger(memory) && memory >= 1 && memory <= most)
    return new MemoryBudget(memory * MEGABYTE);
  throw new StoryGraphError(
    'INVALID_INPUT',
    `The memory budget must be a whole number of megabytes from 1 to ${most}, not ${memory}. For more, give Node a larger heap, as with NODE_OPTIONS=--max-old-space-size=8192.`,
  );
}
