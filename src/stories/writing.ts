import { type Ledger, searchableById } from '../domain/ledger/ledger.js';
import { footprintOf, toldIn } from '../domain/view/footprint.js';
import { summaryAfter } from '../domain/view/summary.js';
import { Draft, type Problem } from '../domain/writes/draft.js';
import type { Steps } from '../platform/steps.js';
import { graphChanges } from '../store/neo4j/graph/changes.js';
import type { Commit } from '../store/store.js';
import { largestStory, storyTooLarge } from './read-tail.js';

export interface Outcome<Result> {
  /** Present unless the write was refused. */
  readonly written?: { readonly before: Ledger; readonly after: Ledger; readonly result: Result };
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export interface WriteOptions {
  readonly createsStory?: boolean;
  /** Stores the story's summary even if nothing is added. */
  readonly summarises?: boolean;
  /** Problems found before planning. The plan still runs, so that all are reported at once. */
  readonly problems?: readonly Problem[];
}

export interface Write<Result = unknown> extends WriteOptions {
  readonly plan: (draft: Draft) => Result;
}

/** Writes that share a commit, each planned on what the one before it left. */
export interface Group {
  /** Of the first few writes, or all. */
  readonly outcomes: readonly PromiseSettledResult<Outcome<unknown>>[];
  /** Undefined when each was refused. */
  readonly after: Ledger | undefined;
}

/** Past this, sharing a commit saves nothing, and its transaction only grows. */
const ENTRIES_PER_GROUP = 500;

export function noSuchStory(story: string): Problem {
  return { path: ['story'], code: 'STORY_NOT_FOUND', message: `There is no story "${story}".` };
}

export function* planWrite<Result>(
  draft: Draft,
  write: Write<Result>,
  isNewStory: boolean,
): Steps<Outcome<Result>> {
  const { problems, warnings, base } = draft;
  for (const { path, code, message } of write.problems ?? []) draft.refuse(path, code, message);
  if (isNewStory && !write.createsStory)
    return { problems: [...problems, noSuchStory(base.story)], warnings };
  const result = write.plan(draft);
  const after = yield* draft.finish();
  if (after.bytes > largestStory(after.memory))
    draft.refuse(['story'], 'TOO_LARGE', storyTooLarge(base.story, after.memory).message);
  return {
    problems,
    warnings,
    ...(problems.length === 0 && { written: { before: base, after, result } }),
  };
}

/** One that is refused, or throws, leaves nothing and holds up no other. */
export function* planGroup(
  before: Ledger,
  writes: readonly Write[],
  isNewStory: boolean,
  now: number,
): Steps<Group> {
  const outcomes: PromiseSettledResult<Outcome<unknown>>[] = [];
  let after: Ledger | undefined;
  for (const write of writes) {
    if (after && after.entries.length - before.entries.length >= ENTRIES_PER_GROUP) break;
    try {
      const value = yield* planWrite(new Draft(after ?? before, now), write, isNewStory && !after);
      after = value.written?.after ?? after;
      outcomes.push({ status: 'fulfilled', value });
    } catch (reason) {
      outcomes.push({ status: 'rejected', reason });
    }
  }
  return { outcomes, after };
}

export function* commitOf(before: Ledger, after: Ledger): Steps<Commit> {
  const footprint = yield* footprintOf(before, after);
  const erased: number[] = [];
  const withdrawn: string[] = [];
  for (let position = 0; !footprint && position < before.entries.length; position++) {
    if (before.entries.at(position) !== after.entries.at(position)) erased.push(position);
    yield;
  }
  for (const id of yield* toldIn(before, after)) {
    if (searchableById(before, id) && !searchableById(after, id)) withdrawn.push(id);
    yield;
  }
  return {
    entries: after.entries.from(before.entries.length),
    erased,
    withdrawn,
    summary: yield* summaryAfter(before, after),
    graph: () => graphChanges(before, after),
  };
}
