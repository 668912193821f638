import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  Arg,
  Args,
  ArgsType,
  Authorized,
  Field,
  ID,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import type { Dimension } from '../../domain/dimensions.js';
import { StoryGraphError } from '../../domain/errors.js';
import { effectsOfWrites } from '../../domain/view/effects.js';
import { isOpen } from '../../jobs/job-runner.js';
import { type Context, jobFor } from '../context.js';
import { DimensionEnum } from '../enums.js';
import { JOB_ID } from '../inputs/job.input.js';
import { storyReader, anyKey } from '../permissions.js';
import { ChangeType } from '../types/change.type.js';
import { JobType } from '../types/job.type.js';
import { checkIdentifier } from '../validation.js';

@ArgsType()
class ChangeFilter {
  @Field(() => ID, { description: "The story's key. It need not exist yet." })
  story!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Only where this character is on either side.',
  })
  character?: string | null;

  @Field(() => DimensionEnum, { nullable: true, description: 'Only in this one.' })
  dimension?: Dimension | null;
}

/** A generator that is waiting does not hear that it was told to return, so a signal wakes it. */
async function stoppable<T>(
  start: (signal: AbortSignal) => Promise<AsyncGenerator<T>>,
): Promise<AsyncIterableIterator<T>> {
  const controller = new AbortController();
  const generator = await start(controller.signal);
  const iterator: AsyncIterableIterator<T> = {
    [Symbol.asyncIterator]: () => iterator,
    next: () => generator.next(),
    return() {
      controller.abort();
      return generator.return(undefined);
    },
  };
  return iterator;
}

async function changesOf(
  context: Context,
  { story, character, dimension }: ChangeFilter,
  signal: AbortSignal,
) {
  checkIdentifier('story', story);
  const steps = await context.service.watcher.follow(story, signal);
  return (async function* () {
    for await (const step of steps) {
      const [before, after] = [context.viewOf(step[0]), context.viewOf(step[1])];
      const key =
        character == null ? undefined : (after.find(character) ?? before.find(character))?.key;
      for (const effect of effectsOfWrites(before, after)) {
        const isWanted =
          effect.dimension === (dimension ?? effect.dimension) &&
          (character == null || key === effect.source.key || key === effect.target.key);
        if (!isWanted) continue;
        yield new ChangeType(after, effect.resolve());
        // A socket that keeps up never makes this wait, and requests would get no turn.
        await nextTurn();
      }
    }
  })();
}

async function progressOf(context: Context, id: string, signal: AbortSignal) {
  const first = await jobFor(context, id);
  if (!first) throw new StoryGraphError('JOB_NOT_FOUND', `There is no job "${id}".`);
  return (async function* () {
    let told;
    for (
      let job = first as typeof first | undefined;
      job && !signal.aborted;
      job = await context.service.watcher.retryDuringOutage(() => jobFor(context, id), signal)
    ) {
      if (!isDeepStrictEqual(job, told)) yield new JobType((told = job));
      if (!isOpen(job)) return;
      await context.service.watcher.pause(job.story, signal);
    }
  })();
}

@Resolver()
export class SubscriptionResolver {
  @Authorized(storyReader)
  @Subscription(() => ChangeType, {
    description:
      'Each change of strength, once it is committed through any instance. Decay and silent writes are not told.',
    subscribe: ({ args, context }: { args: ChangeFilter; context: Context }) =>
      stoppable((signal) => changesOf(context, args, signal)),
  })
  relationshipChanged(
    @Root() change: ChangeType,
    @Args(() => ChangeFilter) _filter: ChangeFilter,
  ): ChangeType {
    return change;
  }

  @Authorized(anyKey)
  @Subscription(() => JobType, {
    description: 'The job as it stands, and again each time it moves on, until it ends.',
    subscribe: ({ args, context }: { args: { id: string }; context: Context }) =>
      stoppable((signal) => progressOf(context, args.id, signal)),
  })
  jobProgress(@Root() job: JobType, @Arg('id', () => ID, JOB_ID) _id: string): JobType {
    return job;
  }
}
