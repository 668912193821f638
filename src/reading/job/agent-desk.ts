import { setTimeout as sleep } from 'node:timers/promises';
import { StoryGraphError } from '../../domain/errors.js';
import type { ChapterEntry } from '../../domain/ledger/entries.js';
import type { Ledger } from '../../domain/ledger/ledger.js';
import type { RejectedClaim } from '../../domain/ledger/reading-entries.js';
import { Draft } from '../../domain/writes/draft.js';
import type { JobRunner } from '../../jobs/job-runner.js';
import { digest } from '../../platform/digest.js';
import type { StoredJob } from '../../store/job-store.js';
import type { Ledgers } from '../../stories/ledgers.js';
import { parseAnswer } from '../readers/llm/answer.js';
import type { ChunkPrompt } from '../readers/llm/chapter-prompts.js';
import { Judge, type TracedAnswer } from '../readers/llm/judge.js';
import { ModelReader, traced } from '../readers/llm/model-reader.js';
import { contextFor, modelFor, unreadChapters } from './model-plan.js';
import { commitOrFail, type ReadState } from './read-job.js';

const POLL_MS = 25;
/** Under the minute after which MCP clients give a call up. */
const LONGEST_WAIT_MS = 45_000;

/** A prompt that waits for the agent's answer. */
export interface Question extends ChunkPrompt {
  /** The same for as long as the passage waits, even if a correction changes its prompt. */
  readonly id: string;
  readonly job: StoredJob<ReadState>;
  readonly ledger: Ledger;
  readonly chapter: ChapterEntry;
  readonly earlier?: TracedAnswer;
}

class Unanswered extends Error {
  constructor(readonly question: Question) {
    super();
  }
}

const optionsOf = ({ state: { options } }: StoredJob<ReadState>) => ({
  ...options.llm,
  cast: options.cast,
});

/** Goes through the job's next chapter as the job does, as far as the story holds answers. */
async function firstUnanswered(job: StoredJob<ReadState>, ledger: Ledger) {
  const options = optionsOf(job);
  const model = modelFor({}, options);
  const [chapter] = unreadChapters(ledger, model, job.state.options);
  if (!chapter) return undefined;
  const ask = (asked: ChunkPrompt, earlier?: TracedAnswer) => {
    const id = digest([chapter.number, asked.chunk.hash, asked.purpose].join());
    return Promise.reject(new Unanswered({ ...asked, id, job, ledger, chapter, earlier }));
  };
  const reader = new ModelReader({ model, options, ask, concurrency: 1 }, contextFor({}, options));
  try {
    await reader.read(ledger, chapter);
    return undefined;
  } catch (error) {
    if (error instanceof Unanswered) return error.question;
    throw error;
  }
}

/**
 * Lets the user's own agent answer a job's prompts. The job is suspended whenever it lacks an
 * answer, and answers are kept in the story, so any instance can serve the next request.
 */
export class AgentDesk {
  constructor(
    private readonly ledgers: Ledgers,
    private readonly jobs: JobRunner<ReadState>,
  ) {}

  async jobsOf(story: string): Promise<StoredJob<ReadState>[]> {
    return (await this.jobs.openIn(story)).filter(({ state }) => state.options.llm?.agent);
  }

  /** Waits while the job stores what it has. Undefined when no reading needs the agent. */
  async next(story: string): Promise<Question | undefined> {
    let [job] = await this.jobsOf(story);
    for (const until = Date.now() + LONGEST_WAIT_MS; job && Date.now() < until;) {
      if (job.status === 'FAILED')
        throw new StoryGraphError(job.state.error!.code, job.state.error!.message);
      if (job.status === 'DONE' || job.status === 'CANCELLED') return this.next(story);
      const ledger = job.state.isStored && (await this.ledgers.read(story));
      const question = ledger && (await firstUnanswered(job, ledger));
      if (question) return question;
      await this.jobs.proceed(job.id);
      await sleep(POLL_MS);
      job = await this.jobs.get(job.id);
    }
    if (!job) return undefined;
    throw new StoryGraphError('READING_BUSY', 'The reading is waiting for its turn. Ask again.');
  }

  /** Keeps the answer, and says which of its items are rejected. */
  async submit(
    story: string,
    passage: string,
    text: string,
  ): Promise<(RejectedClaim & { chapter: number })[]> {
    const question = await this.next(story);
    if (question?.id !== passage)
      throw new StoryGraphError(
        'PASSAGE_NOT_WAITING',
        `The passage "${passage}" is not the one that waits for an answer. Ask for the next passage.`,
      );
    if (!parseAnswer(text))
      throw new StoryGraphError(
        'INVALID_INPUT',
        'The answer is not a JSON object with the fields that the prompt lists.',
      );
    const { job, ledger, chapter, earlier, prompt } = question;
    const options = optionsOf(job);
    const answer = {
      type: 'answer',
      model: modelFor({}, options),
      promptHash: prompt.hash,
      issuedAt: this.ledgers.now(),
      text,
    } as const;
    await commitOrFail(this.ledgers, story, {}, (draft) => draft.add([answer]));
    // So that the chapter shows, and the job ends, even if nobody asks again.
    await this.next(story).catch(() => undefined);

    const judge = new Judge(new Draft(ledger, 0), chapter, options);
    for (const heard of [earlier ?? [], traced(answer, question)].flat()) judge.hear(heard);
    return judge.rejected
      .filter(({ promptHash }) => promptHash === prompt.hash)
      .map((rejected) => ({ ...rejected, chapter: chapter.number }));
  }
}
