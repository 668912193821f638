import { StoryGraphError } from '../../../domain/errors.js';
import type { ChapterEntry } from '../../../domain/ledger/entries.js';
import type { Ledger } from '../../../domain/ledger/ledger.js';
import type { AnswerEntry, RejectedClaim } from '../../../domain/ledger/reading-entries.js';
import { Draft } from '../../../domain/writes/draft.js';
import { parseAnswer } from './answer.js';
import { ChapterPrompts, type ChunkPrompt, type LlmOptions } from './chapter-prompts.js';
import { type Brief, Judge, type TracedAnswer } from './judge.js';
import type { Fault } from './reply.js';
import { TEMPLATE } from './prompt.js';
import { smallerContext } from './sizes.js';

/** The `list` under which `rejectedClaims` has the passages that a model would not read. */
export const SKIPPED = 'passages';
/** Past this many in a chapter, a refused passage is skipped whole, since each narrowing is a call. */
const MAX_REFUSALS = 24;

/** Gets an answer that the story does not hold yet. `earlier` is the one that it follows up. */
export type Ask = (asked: ChunkPrompt, earlier?: TracedAnswer) => Promise<AnswerEntry | Fault>;

interface ModelReaderParts {
  readonly model: string;
  readonly ask: Ask;
  readonly options: LlmOptions & Brief;
  readonly concurrency: number;
  readonly onCached?: () => Promise<void>;
}

export interface ChapterAnswers {
  /** In the order of the text. */
  readonly answers: TracedAnswer[];
  readonly skipped: RejectedClaim[];
}

interface Task {
  readonly ledger: Ledger;
  readonly chapter: ChapterEntry;
  readonly prompts: ChapterPrompts;
  readonly skipped: RejectedClaim[];
  refusals: number;
}

export function traced(
  { model, text, issuedAt }: AnswerEntry,
  { prompt, chunk, purpose }: ChunkPrompt,
): TracedAnswer {
  const trace = {
    model,
    templateId: TEMPLATE.id,
    templateVersion: TEMPLATE.version,
    promptHash: prompt.hash,
    chunkHash: chunk.hash,
    issuedAt,
    ...(purpose === 'repair' && { isRepair: true }),
  };
  return { answer: parseAnswer(text)!, trace };
}

/** Gets the answers for whole chapters: those that the story holds, and else by asking, with one repair each. */
export class ModelReader {
  constructor(
    private readonly parts: ModelReaderParts,
    /** It shrinks once the model turns out to have less. */
    private contextTokens: number,
  ) {}

  /** After a failure, the calls under way still finish, since they are paid for. */
  async read(ledger: Ledger, chapter: ChapterEntry): Promise<ChapterAnswers> {
    const prompts = new ChapterPrompts(ledger, chapter, this.parts.options);
    const task: Task = { ledger, chapter, prompts, skipped: [], refusals: 0 };
    const waiting = [...prompts.whole(this.contextTokens).entries()];
    const answers: TracedAnswer[][] = [];
    const failures: unknown[] = [];
    const work = async () => {
      for (let next = waiting.shift(); next && failures.length === 0; next = waiting.shift())
        answers[next[0]] = await this.readChunk(task, next[1]);
    };
    await Promise.all(
      Array.from({ length: this.parts.concurrency }, () =>
        work().catch((error: unknown) => failures.push(error)),
      ),
    );
    if (failures.length > 0) throw failures[0];
    return { answers: answers.flat(), skipped: task.skipped };
  }

  private async readEach(task: Task, pieces: readonly ChunkPrompt[]): Promise<TracedAnswer[]> {
    const answers: TracedAnswer[] = [];
    for (const piece of pieces) answers.push(...(await this.readChunk(task, piece)));
    return answers;
  }

  private async readChunk(task: Task, asked: ChunkPrompt): Promise<TracedAnswer[]> {
    const { ledger, chapter, prompts } = task;
    if (asked.contextTokens > this.contextTokens)
      return this.readEach(task, prompts.cover(asked.chunk, this.contextTokens));
    const first = await this.answer(ledger, asked);
    if ('kind' in first) return this.readEach(task, this.piecesAfter(task, asked, first));

    const { repairable, cast } = new Judge(new Draft(ledger, 0), chapter, this.parts.options).hear(
      first,
    );
    const followUps: ChunkPrompt[] = [];
    if (repairable.length > 0) {
      const rejections = repairable.map(({ rejected }) => rejected);
      followUps.push(
        prompts.repair(
          asked,
          rejections,
          repairable.flatMap(({ span }) => span ?? []),
        ),
      );
    }
    if (first.answer.hasCrime && !prompts.knowsOfCrime)
      followUps.push(prompts.crime(asked, cast.names()));
    const answers = [first];
    for (const followUp of followUps) {
      const answer = await this.answer(ledger, followUp, first);
      if (!('kind' in answer)) answers.push(answer);
    }
    return answers;
  }

  /** What to ask instead. A passage that is still refused at its smallest is skipped. */
  private piecesAfter(task: Task, asked: ChunkPrompt, fault: Fault): ChunkPrompt[] {
    const { chunk, prompt, contextTokens } = asked;
    if (fault.kind === 'overflow') {
      const smaller = smallerContext(contextTokens, fault.keptTokens);
      this.contextTokens = Math.min(this.contextTokens, smaller);
    }
    const isRefusal = fault.kind === 'refusal';
    const halves =
      isRefusal && ++task.refusals > MAX_REFUSALS
        ? undefined
        : task.prompts.halves(chunk, this.contextTokens);
    if (halves) return halves;
    if (contextTokens > this.contextTokens) return [asked];
    if (!isRefusal)
      throw new StoryGraphError(
        'MODEL_FAILED',
        `Chapter ${task.chapter.number} could not be read, even in small pieces: ${fault.reason}.`,
      );
    task.skipped.push({
      list: SKIPPED,
      claim: JSON.stringify({ start: chunk.start, end: chunk.end }),
      reason: `The passage was skipped: ${fault.reason}.`,
      promptHash: prompt.hash,
    });
    return [];
  }

  private async answer(
    ledger: Ledger,
    asked: ChunkPrompt,
    earlier?: TracedAnswer,
  ): Promise<TracedAnswer | Fault> {
    const { model, ask, onCached } = this.parts;
    const cached = ledger.entries.all.findLast(
      (entry): entry is AnswerEntry =>
        entry.type === 'answer' && entry.promptHash === asked.prompt.hash && entry.model === model,
    );
    if (cached) await onCached?.();
    const answer = cached ?? (await ask(asked, earlier));
    return 'kind' in answer ? answer : traced(answer, asked);
  }
}
