import { Arg, Authorized, type ClassType, Mutation } from 'type-graphql';
import { isCorrection } from '../domain/ledger/correction-entries.js';
import type { Ledger } from '../domain/ledger/ledger.js';
import { StoryView } from '../domain/view/story-view.js';
import type { Draft } from '../domain/writes/draft.js';
import type { Context } from './context.js';
import { storyWriter } from './permissions.js';
import { CorrectionType } from './types/correction.type.js';
import type { CorrectionPayload, WritePayload } from './types/payload.type.js';
import { StoryType } from './types/story.type.js';
import { subjectNode, type SubjectType } from './types/subject.type.js';
import { oversizedListsOf, problemsOf } from './validation.js';

/** The options of every mutation's `input`, which is validated with the write and not before it. */
export const INPUT = { validateFn: () => undefined, description: 'What to write.' };

export const Input = (type: () => ClassType) => Arg('input', type, INPUT);

/** A mutation that only a writer of its story may call. */
export function StoryMutation(payload: () => ClassType, description: string): MethodDecorator {
  return (...method) => {
    Mutation(payload, { description })(...method);
    Authorized(storyWriter)(...method);
  };
}

interface Written<Result> {
  readonly before: Ledger;
  readonly view: StoryView;
  readonly result: Result;
}

/** `written` is absent when the write was refused. */
export type Outcome<Result> = WritePayload & { written?: Written<Result> };

/** Validates, plans and commits a write, and fills in what every payload has. Only a dry run may have no story. */
export async function mutate<Result>(
  { service: { ledgers } }: Context,
  input: { story?: string | null },
  plan: (draft: Draft) => Result,
  { createsStory, dryRun }: { createsStory?: boolean; dryRun?: boolean } = {},
): Promise<Outcome<Result>> {
  const oversized = oversizedListsOf(input);
  if (oversized.length > 0) return { userErrors: oversized, warnings: [] };
  const invalid = problemsOf(input);
  if (invalid.some(({ path }) => path[0] === 'story')) return { userErrors: invalid, warnings: [] };
  const options = { createsStory, problems: invalid };
  const { written, problems, warnings } = await (dryRun
    ? ledgers.dryRun(input.story ?? undefined, plan, options)
    : ledgers.write(input.story!, plan, options));
  if (!written) return { userErrors: problems, warnings };
  const view = StoryView.of(written.after, undefined, ledgers.now());
  return {
    story: new StoryType(view),
    userErrors: [],
    warnings,
    written: { before: written.before, view, result: written.result },
  };
}

export function createdBy(written: Written<unknown> | undefined): SubjectType[] {
  if (!written || written.before.cast === written.view.ledger.cast) return [];
  const { before, view } = written;
  return view.roster
    .all()
    .filter(({ key }) => !before.cast.subjects.has(key))
    .map((subject) => subjectNode(view, subject));
}

/** A write whose payload names the correction that it added, for undoing. */
export async function correct(
  context: Context,
  input: { story: string },
  plan: (draft: Draft) => void,
): Promise<CorrectionPayload> {
  const { written, ...payload } = await mutate(context, input, plan);
  const entry = written?.view.ledger.entries.from(written.before.entries.length).find(isCorrection);
  return {
    ...payload,
    correction: written && entry && new CorrectionType(written.view, { entry, isUndone: false }),
  };
}
