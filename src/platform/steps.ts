import { setImmediate as nextTurn } from 'node:timers/promises';

/** Long work that yields wherever it may be paused. The rules stay pure, and the caller decides how to run it. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** A request takes several turns of the event loop, and waits for one slice in each. */
const SLICE_MS = 0.5;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Lets other requests run in between. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let until = performance.now() + SLICE_MS; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await nextTurn();
    until = performance.now() + SLICE_MS;
  }
}

export function* collecting<Item>(items: Iterable<Item>): Steps<Item[]> {
  const all: Item[] = [];
  for (const item of items) if (all.push(item) % 64 === 0) yield;
  return all;
}

export function* filtering<Item>(
  items: readonly Item[],
  keeps: (item: Item, index: number) => boolean,
): Steps<Item[]> {
  const kept: Item[] = [];
  for (let index = 0; index < items.length; index++) {
    if (keeps(items[index]!, index)) kept.push(items[index]!);
    if (index % 256 === 255) yield;
  }
  return kept;
}
