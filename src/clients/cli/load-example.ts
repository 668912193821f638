import { readFile } from 'node:fs/promises';
import { packagePath } from '../../platform/package-path.js';
import { openBook } from '../../reading/open/open-book.js';
import { graphql } from '../operations/graphql.js';
import { ask, type Send, throwIfRefused } from '../operations/send.js';
import { parsePlotFile } from './plot-file/plot-file.js';

export const EXAMPLE_STORY = 'example';

const EXISTING = graphql('query ($story: ID!) { story(id: $story) { key } }');

const LOAD = graphql(`mutation ($content: IngestInput!, $settings: ConfigureStoryInput!) {
  ingest(input: $content) { userErrors { code message } }
  configureStory(input: $settings) { userErrors { code message } }
}`);

const exampleFile = (name: string) => readFile(packagePath(`examples/mystery/${name}`));

/** Leaves a story of that key alone, since its user may have changed it. */
export async function loadExample(send: Send, story = EXAMPLE_STORY): Promise<void> {
  const existing = await ask(send, EXISTING, { story });
  if (existing.story) return;
  const { chapters } = await openBook({
    filename: 'book.txt',
    bytes: await exampleFile('book.txt'),
  });
  const { title, ...entries } = JSON.parse((await exampleFile('story.json')).toString()) as {
    title: string;
    characters: { name: string }[];
  };
  const plot = parsePlotFile('plot.yaml', (await exampleFile('plot.yaml')).toString()).input;
  const characters = [...entries.characters, ...plot.characters];
  const payloads = await ask(send, LOAD, {
    content: {
      story,
      requestId: 'example',
      chapters: [...chapters],
      ...entries,
      characters,
      actions: plot.actions,
    },
    settings: { story, title },
  });
  throwIfRefused(Object.values(payloads).flatMap(({ userErrors }) => userErrors));
}
