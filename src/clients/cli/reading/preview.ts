import { StoryGraphError } from '../../../domain/errors.js';
import { counted } from '../../../domain/wording.js';
import type { Session } from '../session.js';
import { print, table } from '../terminal.js';

export interface Estimate {
  calls: number;
  tokens: number;
}

interface BookPreview {
  title: string | null;
  notices: string[];
  chapters: { number: number; title: string; words: number; opening: string }[];
}

const CHAPTERS =
  'query ($input: PreviewBookInput!) { previewBook(input: $input) { title notices chapters { number title words opening } } }';
const PROMPTS = `query ($input: PreviewBookInput!, $llm: LlmInput, $withText: Boolean!) {
  previewReading(input: $input, llm: $llm) { template estimate { calls tokens } prompts @include(if: $withText) { chapter hash text } } }`;

interface ReadingPreview {
  template: string;
  estimate: Estimate;
  prompts: { chapter: number; hash: string; text: string }[];
}

export function describeEstimate({ calls, tokens }: Estimate): string {
  return `About ${calls} calls and ${tokens} tokens, and more for repairs.`;
}

export async function printChapters(
  session: Session,
  input: { filename: string },
  llm: object | undefined,
): Promise<void> {
  const {
    previewBook: { title, chapters, notices },
  } = await session.ask<{ previewBook: BookPreview }>(CHAPTERS, { input });
  const rows = chapters.map(({ number, title: heading, words, opening }) => [
    String(number),
    heading,
    `${words} words`,
    `${opening}…`,
  ]);
  print(
    `${title ?? input.filename}: ${counted(chapters.filter(({ number }) => number > 0).length, 'chapter')}. Nothing was stored.\n\n${table(rows)}`,
  );
  for (const notice of notices) print(`Note: ${notice}`);
  if (!llm) return;
  const { previewReading } = await session.ask<{ previewReading: ReadingPreview }>(PROMPTS, {
    input,
    llm,
    withText: false,
  });
  print(`\n${describeEstimate(previewReading.estimate)}`);
}

export async function printPrompts(
  session: Session,
  input: object,
  llm: object,
  chapter: number,
): Promise<void> {
  const {
    previewReading: { template, prompts },
  } = await session.ask<{ previewReading: ReadingPreview }>(PROMPTS, {
    input,
    llm,
    withText: true,
  });
  const wanted = prompts.filter((prompt) => prompt.chapter === chapter);
  if (wanted.length === 0)
    throw new StoryGraphError('INVALID_INPUT', `The book has no chapter ${chapter}.`);
  for (const { hash, text } of wanted) print(`=== Template ${template}, prompt ${hash}\n${text}\n`);
}
