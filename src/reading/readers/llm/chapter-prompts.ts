import { StoryGraphError } from '../../../domain/errors.js';
import type { Span } from '../../../domain/evidence/span.js';
import type { ChapterEntry } from '../../../domain/ledger/entries.js';
import { type Ledger, modelReadingOf } from '../../../domain/ledger/ledger.js';
import type { RejectedClaim } from '../../../domain/ledger/reading-entries.js';
import { StoryView } from '../../../domain/view/story-view.js';
import { RELATIONSHIP_TYPES, type RelationshipType } from '../../../domain/vocabulary.js';
import { type Chunk, chunksOf, estimateTokens, excerptsOf } from './chunks.js';
import { knownCast } from './known-cast.js';
import { buildPrompt, type Prompt, type PromptInput } from './prompt.js';
import { sizesFor } from './sizes.js';

/** What a caller may choose. The endpoint and the key are the server's alone. */
export interface LlmOptions {
  readonly model?: string;
  /** The user's own agent answers the prompts, and no server is called. */
  readonly agent?: boolean;
  readonly language?: string;
  readonly types?: readonly RelationshipType[];
  readonly contextTokens?: number;
  readonly budgetTokens?: number;
}

const MIN_TEXT_TOKENS = 60;
const MAX_SUMMARY_LENGTH = 400;
const MAX_CAST = 30;
const CONTEXT_TOKENS_PER_CHARACTER = 500;

export interface ChunkPrompt {
  readonly chunk: Chunk;
  readonly prompt: Prompt;
  /** The context that it was made to fit. */
  readonly contextTokens: number;
  readonly purpose: 'reading' | 'repair' | 'crime';
}

/** Builds one chapter's prompts from what a reader knows on reaching it. */
export class ChapterPrompts {
  /** Roles and actions are asked for from the first crime on. */
  readonly knowsOfCrime: boolean;
  private readonly views: { during: StoryView; before: StoryView };
  private readonly narrator: string | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly chapter: ChapterEntry,
    private readonly options: LlmOptions,
  ) {
    const { number } = chapter;
    this.views = {
      during: StoryView.of(ledger, { chapter: number }),
      before: StoryView.of(ledger, { chapter: number - 1 }),
    };
    const earlier = ledger.modelReadings.filter(({ revealedIn }) => revealedIn < number);
    this.knowsOfCrime = earlier.some(({ hasCrime }) => hasCrime);
    this.narrator = earlier
      .toSorted((a, b) => a.revealedIn - b.revealedIn)
      .findLast(({ narrator = '' }) => ledger.cast.subjects.has(narrator))?.narrator;
  }

  whole(contextTokens: number): ChunkPrompt[] {
    return this.cover({ start: 0, end: this.chapter.text.length }, contextTokens);
  }

  cover(span: Span, contextTokens: number, maxTokens = Infinity): ChunkPrompt[] {
    const { textTokens, answerTokens } = sizesFor(contextTokens);
    return chunksOf(this.chapter.text, span, Math.min(textTokens, maxTokens)).flatMap((chunk) => {
      const prompt = buildPrompt(this.inputFor(chunk, contextTokens));
      const fitting =
        estimateTokens(prompt.text) + answerTokens <= contextTokens
          ? ({ chunk, prompt, contextTokens, purpose: 'reading' } as const)
          : this.halves(chunk, contextTokens);
      if (fitting) return fitting;
      throw new StoryGraphError(
        'INVALID_INPUT',
        `A context of ${contextTokens} tokens has no room for the instructions. Give a larger one.`,
      );
    });
  }

  /** The same text in smaller pieces, or undefined when it is as small as is worth asking about. */
  halves(chunk: Chunk, contextTokens: number): ChunkPrompt[] | undefined {
    const tokens = estimateTokens(chunk.text) * 0.6;
    return tokens < MIN_TEXT_TOKENS ? undefined : this.cover(chunk, contextTokens, tokens);
  }

  /** Shows only the text around the rejected quotes, so as not to pay for the passage twice. */
  repair(asked: ChunkPrompt, rejections: readonly RejectedClaim[], spans: Span[]): ChunkPrompt {
    const input = this.inputFor(excerptsOf(asked.chunk, spans), asked.contextTokens);
    return { ...asked, purpose: 'repair', prompt: buildPrompt({ ...input, rejections }) };
  }

  /** For the passage that first tells of one, with the names that its first answer used. */
  crime(asked: ChunkPrompt, names: readonly string[]): ChunkPrompt {
    const input = this.inputFor(asked.chunk, asked.contextTokens);
    const cast = names.map((name) => ({ names: [name] }));
    return { ...asked, purpose: 'crime', prompt: buildPrompt({ ...input, topic: 'crime', cast }) };
  }

  private inputFor(chunk: Chunk, contextTokens: number): PromptInput {
    const { ledger, views, options } = this;
    const { number, title = '' } = this.chapter;
    const narrator = this.narrator ? views.during.roster.subject(this.narrator) : undefined;
    const most = Math.min(MAX_CAST, Math.floor(contextTokens / CONTEXT_TOKENS_PER_CHARACTER));
    return {
      topic: this.knowsOfCrime ? 'both' : 'story',
      isSmallModel: !sizesFor(contextTokens).hasRoomToThink,
      types: options.types ?? RELATIONSHIP_TYPES,
      language: options.language ?? 'English',
      book: ledger.settings.title ?? 'Untitled',
      chapter: { number, title },
      cast: knownCast(views, chunk.text, narrator, most),
      narrator: narrator?.name,
      before: modelReadingOf(ledger, number - 1)?.summary.slice(-MAX_SUMMARY_LENGTH),
      chunk,
    };
  }
}
