import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { useCli } from '../../support/cli.js';

const cli = useCli({
  NODE_OPTIONS: '--max-old-space-size=700',
  STORYGRAPH_MODEL_FOLDER: 'no-model',
});
const [author, reader] = ['author', 'reader'].map((name) => `${name}-0123456789abcdef`);

async function serve() {
  const keys = [
    { name: 'author', key: author, canWrite: true },
    { name: 'reader', key: reader },
  ];
  writeFileSync(join(cli.folder, 'keys.yaml'), JSON.stringify(keys));
  const { url } = await cli.serve('--keys', 'keys.yaml');
  /** The data, or the first error's code. */
  return async (key, operation, wrap = (body) => body) => {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: wrap(JSON.stringify(operation)),
      duplex: 'half',
    });
    const { data, errors } = await response.json();
    return errors?.[0].extensions.code ?? data;
  };
}

it('refuses a query or variables that would fill the heap when parsed', async () => {
  const ask = await serve();
  for (const filler of ['a '.repeat(12e6), '#\n'.repeat(12e6), 'a(b: 1) '.repeat(50_000)])
    expect(await ask(author, { query: `{ ${filler} __typename }` })).toBe('TOO_LARGE');
  const padded = { query: '{ __typename }', variables: { a: Array(3e6).fill({}) } };
  expect(await ask(reader, padded)).toBe('TOO_LARGE');
  expect(await ask(reader, padded, (body) => Readable.from([Buffer.from(body)]))).toBe('TOO_LARGE');
  expect(await ask(reader, { query: '{ __typename }' })).toEqual({ __typename: 'Query' });
});

it('refuses all the pairs of a vote of 2,200, and answers for any number of its voters', async () => {
  const ask = await serve();
  const support = Array.from({ length: 2_200 }, (_, index) => `Voter ${index}`);
  await ask(author, {
    query:
      'mutation ($input: RecordEventsInput!) { recordEvents(input: $input) { userErrors { code } } }',
    variables: {
      input: { story: 's', events: [{ vote: { topic: 'Land', support, oppose: [] } }] },
    },
  });
  const read = (selection) => ask(reader, { query: `{ story(id: "s") { ${selection} } }` });
  for (const selection of [
    'relationships(first: 1) { totalCount }',
    'factions { members { name } }',
    'export(format: GEXF) { text }',
  ])
    expect(await read(selection)).toBe('TOO_LARGE');

  // Their relationships would take over a gigabyte, if all were kept.
  const { story } = await read(
    'characters(first: 500) { nodes { relationships(first: 1) { totalCount } } }',
  );
  expect(story.characters.nodes).toEqual(Array(500).fill({ relationships: { totalCount: 2_199 } }));
});
