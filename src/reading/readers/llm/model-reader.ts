import { StoryGraphError } from '../../../domain/errors.js';
import type { ChapterEntry } from '../../../domain/ledger/entries.js';
import type { Ledger } from '../../../domain/ledger/ledger.js';
import type { AnswerEntry } from '../../../domain/ledger/reading-entries.js';
import { Draft } from '../../../domain/writes/draft.js';
import { parseAnswer } from './answer.js';
import {
  answerTokens,
  ChapterPrompts,
  type ChunkPrompt,
  type LlmOptions,
} from './chapter-prompts.js';
import type { Chat, Usage } from './chat.js';
import { estimateTokens } from './chunks.js';
import { Judge, type TracedAnswer } from './judge.js';
import { buildRepairPrompt, TEMPLATE, type Prompt } from './prompt.js';

export interface Spending extends Usage {
  readonly calls: number;
  readonly cachedCalls: number;
}

const NOTHING_SPENT: Spending = {
  calls: 0,
  cachedCalls: 0,
  promptTokens: 0,
  completionTokens: 0,
};

interface ModelReaderParts {
  readonly chat: Chat;
  readonly options: LlmOptions;
  readonly concurrency: number;
  readonly signal: AbortSignal;
  readonly now: () => number;
  /** Told after each call. An answer is given for the cache. */
  readonly onCall: (spent: Spending, answer?: AnswerEntry) => Promise<void>;
}

/** Gets a model's answers for whole chapters: from the cache if it can, within the budget, and with one repair each. */
export class ModelReader {
  private reserved = 0;

  constructor(
    private readonly parts: ModelReaderParts,
    private spent = NOTHING_SPENT,
  ) {}

  /** In the order of the text. After a failure, the calls under way still finish, since they are paid for. */
  async read(ledger: Ledger, chapter: ChapterEntry): Promise<TracedAnswer[]> {
    const prompts = new ChapterPrompts(ledger, chapter, this.parts.options);
    const waiting = [...prompts.whole().entries()];
    const answers: TracedAnswer[][] = [];
    const failures: unknown[] = [];
    const work = async () => {
      for (let next = waiting.shift(); next && failures.length === 0; next = waiting.shift()) {
        answers[next[0]] = await this.readChunk(ledger, chapter, prompts, next[1]);
      }
    };
    await Promise.all(
      Array.from({ length: this.parts.concurrency }, () =>
        work().catch((error: unknown) => failures.push(error)),
      ),
    );
    if (failures.length > 0) throw failures[0];
    return answers.flat();
  }

  private async readChunk(
    ledger: Ledger,
    chapter: ChapterEntry,
    prompts: ChapterPrompts,
    asked: ChunkPrompt,
  ): Promise<TracedAnswer[]> {
    const first = await this.ask(ledger, asked);
    if (typeof first === 'string') {
      const halves = prompts.halves(asked.chunk);
      if (!halves)
        throw new StoryGraphError(
          'MODEL_FAILED',
          `Chapter ${chapter.number} could not be read, even in small pieces: ${first}.`,
        );
      const answers: TracedAnswer[] = [];
      for (const half of halves)
        answers.push(...(await this.readChunk(ledger, chapter, prompts, half)));
      return answers;
    }
    const { rejected } = new Judge(
      new Draft(ledger, this.parts.now()),
      chapter,
      this.parts.options.types,
    ).hear(first);
    if (rejected.length === 0) return [first];
    const repair = await this.ask(ledger, {
      ...asked,
      prompt: buildRepairPrompt(asked.prompt, rejected),
    });
    return typeof repair === 'string'
      ? [first]
      : [first, { ...repair, trace: { ...repair.trace, isRepair: true } }];
  }

  /** The answer, or the fault that a smaller passage may cure. */
  private async ask(
    ledger: Ledger,
    { prompt, chunk }: ChunkPrompt,
  ): Promise<TracedAnswer | string> {
    const {
      chat: { model },
      onCall,
    } = this.parts;
    const traced = ({ text, issuedAt }: Pick<AnswerEntry, 'text' | 'issuedAt'>) => {
      const answer = parseAnswer(text);
      return (
        answer && {
          answer,
          trace: {
            model,
            templateId: TEMPLATE.id,
            templateVersion: TEMPLATE.version,
            promptHash: prompt.hash,
            chunkHash: chunk.hash,
            issuedAt,
          },
        }
      );
    };
    const cached = ledger.entries.all.findLast(
      (entry): entry is AnswerEntry =>
        entry.type === 'answer' && entry.promptHash === prompt.hash && entry.model === model,
    );
    if (cached) {
      await onCall((this.spent = { ...this.spent, cachedCalls: this.spent.cachedCalls + 1 }));
      return traced(cached)!;
    }
    const issuedAt = this.parts.now();
    const { text, fault } = await this.call(prompt);
    const answer = fault ? undefined : traced({ text, issuedAt });
    await onCall(
      this.spent,
      answer && { type: 'answer', model, promptHash: prompt.hash, issuedAt, text },
    );
    return answer ?? fault ?? 'the answer was not the JSON asked for';
  }

  /** Makes no call that could take the spending past the budget. */
  private async call(prompt: Prompt) {
    const { chat, options, signal } = this.parts;
    const { budgetTokens = Infinity } = options;
    const [most, used] = [
      estimateTokens(prompt.text) + answerTokens(options),
      this.spent.promptTokens + this.spent.completionTokens,
    ];
    if (used + this.reserved + most > budgetTokens) {
      throw new StoryGraphError(
        'BUDGET_SPENT',
        `Stopped at ${used} tokens, since the next call could pass the budget of ${budgetTokens}. Reading the file again goes on from here.`,
      );
    }
    this.reserved += most;
    const reply = await chat
      .ask(prompt, answerTokens(options), signal)
      .finally(() => (this.reserved -= most));
    const { calls, promptTokens, completionTokens } = this.spent;
    this.spent = {
      ...this.spent,
      calls: calls + 1,
      promptTokens: promptTokens + reply.promptTokens,
      completionTokens: completionTokens + reply.completionTokens,
    };
    return reply;
  }
}
