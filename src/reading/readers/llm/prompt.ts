import type { Tie } from '../../../domain/ties.js';
import type { RelationshipType } from '../../../domain/vocabulary.js';
import { groupBy } from '../../../platform/collections.js';
import { digest } from '../../../platform/digest.js';
import { answerSchema, type Topic } from './answer-schema.js';
import type { Chunk } from './chunks.js';
import { instructions } from './instructions.js';

/** Raise the version with any change to the wording or the schema. */
export const TEMPLATE = { id: 'chapter-relationships', version: 2 } as const;

export interface CastLine {
  /** Best first. */
  readonly names: readonly string[];
  readonly description?: string;
  /** What they are to others. */
  readonly ties?: readonly { readonly tie: Tie; readonly target: string }[];
}

export interface PromptInput {
  readonly topic: Topic;
  readonly isSmallModel: boolean;
  readonly types: readonly RelationshipType[];
  readonly language: string;
  readonly book: string;
  readonly chapter: { readonly number: number; readonly title: string };
  readonly cast: readonly CastLine[];
  readonly narrator?: string;
  /** The summary of the chapter before. */
  readonly before?: string;
  readonly chunk: Chunk;
  /** Makes it a request to correct these items. */
  readonly rejections?: readonly { claim: string; reason: string }[];
}

export interface Prompt {
  /** It describes the answer in full, for whoever cannot be given the schema. */
  readonly text: string;
  readonly hash: string;
  readonly schema: Record<string, unknown>;
}

/** Cut, so that the repair fits where the prompt did. */
const MAX_REJECTIONS_LENGTH = 2_400;

const quoted = (value: unknown) => JSON.stringify(value);

function castLine({ names, description, ties = [] }: CastLine): string {
  const held = [...groupBy(ties, ({ tie }) => tie)].map(
    ([tie, same]) => `${tie} of ${same.map(({ target }) => quoted(target)).join(', ')}`,
  );
  return [quoted(names), description && quoted(description), held.join('; ')]
    .filter(Boolean)
    .join(' ');
}

/** The fence holds the hash of its own text, which that text cannot contain. */
function fenced({ hash, text }: Chunk): string {
  return `<<<PASSAGE ${hash}>>>\n${text}\n<<<END ${hash}>>>`;
}

function repairOf(rejections: NonNullable<PromptInput['rejections']>): string {
  const listed = rejections.map(({ claim, reason }) => `- ${claim} ${quoted(reason)}`).join('\n');
  return `These items of your answer were rejected, and the rest is kept. Answer again with only these, corrected. Leave out any that the text does not support.\n${listed.slice(0, MAX_REJECTIONS_LENGTH)}`;
}

export function buildPrompt(input: PromptInput): Prompt {
  const { topic, book, chapter, cast, narrator, before, rejections } = input;
  const parts = {
    Task: instructions(topic, input.types, input.language),
    'Known characters, in part: [name, aliases], description, ties':
      cast.map(castLine).join('\n') || 'None.',
    Passage: [
      `${quoted(book)}, chapter ${chapter.number}: ${quoted(chapter.title)}`,
      ...(narrator ? [`The last narrator: ${quoted(narrator)}`] : []),
      ...(before ? [`What came before: ${quoted(before)}`] : []),
      fenced(input.chunk),
    ].join('\n'),
    ...(rejections && { Repair: repairOf(rejections) }),
  };
  const text = Object.entries(parts)
    .map(([heading, body]) => `# ${heading}\n${body}`)
    .join('\n\n');
  return {
    text,
    hash: digest(text),
    schema: answerSchema(topic, input.chunk.text.length, input.isSmallModel),
  };
}
