import type { ResultOf } from 'gql.tada';
import { StoryGraphError } from '../../../domain/errors.js';
import { counted } from '../../../domain/wording.js';
import { graphql, type Input } from '../../operations/graphql.js';
import type { Session } from '../session.js';
import { print, table } from '../terminal.js';

export const ESTIMATE = graphql(
  'fragment Estimate on Estimate { calls promptTokens completionTokens }',
);

const CHAPTERS = graphql(`query ($input: PreviewBookInput!) {
  previewBook(input: $input) { title notices chapters { number title words opening } }
}`);

const PROMPTS = graphql(
  `query ($input: PreviewBookInput!, $llm: LlmInput, $withText: Boolean!) {
    previewReading(input: $input, llm: $llm) {
      template estimate { ...Estimate } prompts @include(if: $withText) { chapter hash text schema }
    }
  }`,
  [ESTIMATE],
);

export function describeEstimate(estimate: ResultOf<typeof ESTIMATE>): string {
  const { calls, promptTokens, completionTokens } = estimate;
  return `About ${calls} calls, with ${promptTokens} tokens in and ${completionTokens} out. Repairs and a model's thinking come on top.`;
}

export async function printChapters(
  session: Session,
  input: Input<'PreviewBookInput'>,
  llm: Input<'LlmInput'> | undefined,
): Promise<void> {
  const { title, chapters, notices } = (await session.ask(CHAPTERS, { input })).previewBook;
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
  const { previewReading } = await session.ask(PROMPTS, { input, llm, withText: false });
  print(`\n${describeEstimate(previewReading.estimate)}`);
}

export async function printPrompts(
  session: Session,
  input: Input<'PreviewBookInput'>,
  llm: Input<'LlmInput'>,
  chapter: number,
): Promise<void> {
  const { previewReading } = await session.ask(PROMPTS, { input, llm, withText: true });
  const { template, prompts = [] } = previewReading;
  const wanted = prompts.filter((prompt) => prompt.chapter === chapter);
  if (wanted.length === 0)
    throw new StoryGraphError('INVALID_INPUT', `The book has no chapter ${chapter}.`);
  for (const { hash, text } of wanted) print(`=== Template ${template}, prompt ${hash}\n${text}\n`);
  print(`=== Response schema\n${wanted[0]!.schema}`);
}
