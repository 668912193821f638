import { StoryGraphError } from '../../../domain/errors.js';
import type { Span } from '../../../domain/evidence/span.js';
import type { ChapterEntry } from '../../../domain/ledger/entries.js';
import { type Ledger, modelReadingOf } from '../../../domain/ledger/ledger.js';
import { countNames } from '../../../domain/names.js';
import { StoryView } from '../../../domain/view/story-view.js';
import { RELATIONSHIP_TYPES, type RelationshipType } from '../../../domain/vocabulary.js';
import { compareText } from '../../../platform/collections.js';
import { type Chunk, chunksOf, estimateTokens } from './chunks.js';
import { buildPrompt, type Prompt } from './prompt.js';

/** What a caller may choose. The endpoint and the key are the server's alone. */
export interface LlmOptions {
  readonly model?: string;
  readonly language?: string;
  readonly types?: readonly RelationshipType[];
  readonly contextTokens?: number;
  readonly budgetTokens?: number;
}

const DEFAULT_CONTEXT_TOKENS = 8_192;

/** The context's shares. What they leave is for the instructions, the cast and a repair. */
const ANSWER_SHARE = 0.3;
const TEXT_SHARE = 0.2;
/** Models skim a longer passage, however large their context. */
const MAX_TEXT_TOKENS = 4_000;
const MAX_ANSWER_TOKENS = 16_000;
const MIN_TEXT_TOKENS = 60;
const MAX_ALIASES = 6;
const MAX_SUMMARY_LENGTH = 800;
const MAX_RELATIONSHIPS = 12;

export interface ChunkPrompt {
  readonly chunk: Chunk;
  readonly prompt: Prompt;
}

export function answerTokens({ contextTokens = DEFAULT_CONTEXT_TOKENS }: LlmOptions): number {
  return Math.min(MAX_ANSWER_TOKENS, Math.floor(contextTokens * ANSWER_SHARE));
}

/** Builds one chapter's prompts from what a reader knows on reaching it. */
export class ChapterPrompts {
  private readonly during: StoryView;
  private readonly before: StoryView;

  constructor(
    private readonly ledger: Ledger,
    private readonly chapter: ChapterEntry,
    private readonly options: LlmOptions,
  ) {
    this.during = StoryView.of(ledger, { chapter: chapter.number });
    this.before = StoryView.of(ledger, { chapter: chapter.number - 1 });
  }

  whole(): ChunkPrompt[] {
    const { contextTokens = DEFAULT_CONTEXT_TOKENS } = this.options;
    return this.cover(
      { start: 0, end: this.chapter.text.length },
      Math.min(MAX_TEXT_TOKENS, contextTokens * TEXT_SHARE),
    );
  }

  /** The same text in smaller pieces, or undefined when it is as small as is worth asking about. */
  halves(chunk: Chunk): ChunkPrompt[] | undefined {
    const tokens = estimateTokens(chunk.text) * 0.6;
    return tokens < MIN_TEXT_TOKENS ? undefined : this.cover(chunk, tokens);
  }

  private cover(span: Span, maxTokens: number): ChunkPrompt[] {
    const { contextTokens = DEFAULT_CONTEXT_TOKENS } = this.options;
    return chunksOf(this.chapter.text, span, maxTokens).flatMap((chunk) => {
      const prompt = this.promptFor(chunk);
      const smaller =
        estimateTokens(prompt.text) + answerTokens(this.options) <= contextTokens
          ? { chunk, prompt }
          : this.halves(chunk);
      if (smaller) return smaller;
      throw new StoryGraphError(
        'INVALID_INPUT',
        `A context of ${contextTokens} tokens has no room for the instructions. Give a larger one, or fewer types.`,
      );
    });
  }

  private promptFor(chunk: Chunk): Prompt {
    const {
      ledger,
      chapter: { number, title = '' },
      before,
    } = this;
    const { types = RELATIONSHIP_TYPES, language = 'English' } = this.options;
    const everyone = this.during.subjects('CHARACTER');
    const counts =
      everyone.length > 0
        ? countNames(everyone.map(({ name, aliases }) => [name, ...aliases]))(chunk.text)
        : [];
    const cast = everyone
      .filter((_, index) => counts[index]! > 0)
      .sort((a, b) => compareText(a.name, b.name));
    const relationships = before
      .edgesAmong(cast.map(({ key }) => before.roster.subject(key)))
      .sort((a, b) => Math.abs(b.strength()) - Math.abs(a.strength()))
      .slice(0, MAX_RELATIONSHIPS)
      .map(({ source, target, bond }) => ({
        source: source.name,
        target: target.name,
        tie: bond.ties[0],
        label: bond.latestOwn?.label,
      }));
    return buildPrompt({
      book: ledger.settings.title ?? 'Untitled',
      chapter: { number, title },
      cast: cast.map(({ name, aliases }) => ({ name, aliases: aliases.slice(0, MAX_ALIASES) })),
      relationships,
      types,
      language,
      chunk,
      before: modelReadingOf(ledger, number - 1)?.summary.slice(-MAX_SUMMARY_LENGTH),
    });
  }
}

/** Answers are guessed to be half as long as their passages, and repairs are not counted. */
export function estimateCost(prompts: readonly ChunkPrompt[]): { calls: number; tokens: number } {
  const tokens = prompts.reduce(
    (sum, { prompt, chunk }) => sum + estimateTokens(prompt.text) + estimateTokens(chunk.text) / 2,
    0,
  );
  return { calls: prompts.length, tokens: Math.ceil(tokens) };
}
