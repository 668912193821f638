import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoryGraphError } from '../domain/errors.js';
import type { Entry } from '../domain/ledger/entries.js';
import { bytesOf } from '../domain/ledger/entry-bytes.js';
import { sumBy } from '../platform/collections.js';
import { MEGABYTE, type MemoryBudget } from '../platform/memory-budget.js';
import type { Position, Store, Tail } from '../store/store.js';

/** The other half is for its search index and for other stories, so that none of them pushes it out. */
export const largestStory = (memory: MemoryBudget) => memory.bytes / 2;

export function storyTooLarge(story: string, memory: MemoryBudget): StoryGraphError {
  const megabytes = (bytes: number) => `${Number((bytes / MEGABYTE).toPrecision(3))} MB`;
  return new StoryGraphError(
    'TOO_LARGE',
    `"${story}" would take over ${megabytes(largestStory(memory))} of memory, which is half of this service's budget of ${megabytes(memory.bytes)}. Start it with a larger --memory.`,
  );
}

/**
 * Everything after the known position. It gives up on a story that is too large before that fills
 * the memory, and notes its incarnation in `tooLarge`, to give up at once the next time.
 */
export async function readTail(
  store: Store,
  story: string,
  known: Position | undefined,
  memory: MemoryBudget,
  tooLarge = new Set<string>(),
): Promise<Tail | undefined> {
  let entries: Entry[] = [];
  let [from, bytes] = [known?.revision ?? 0, 0];
  for (let position = known; ; await nextTurn()) {
    const [part] = await store.read([{ story, known: position }]);
    if (!part) return undefined;
    const { incarnation, mark } = part;
    // The story may be replaced or restored between two parts.
    if (part.from === 0) [entries, from, bytes] = [[], 0, 0];
    entries.push(...part.entries);
    bytes += sumBy(part.entries, bytesOf);
    if (bytes > largestStory(memory)) tooLarge.add(incarnation);
    if (tooLarge.has(incarnation)) throw storyTooLarge(story, memory);
    if (!part.hasMore) return { incarnation, from, entries, mark };
    position = { incarnation, revision: from + entries.length, mark };
  }
}
