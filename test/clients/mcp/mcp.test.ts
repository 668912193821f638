import { resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { loadExample } from '../../../src/clients/cli/load-example.js';
import { AgentServer } from '../../../src/clients/mcp/agent-server.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { useCli } from '../../support/cli.js';
import { useSandbox } from '../../support/sandbox.js';
import { useApi } from '../../support/stores.js';

const api = useApi(async () => new EmbeddedStore(':memory:'));
const sandbox = useSandbox();
const SOLD_OUT = {
  source: 'Mara',
  target: 'Tobin',
  label: 'Sold Out',
  attitude: 'hostile',
  proximity: 5,
  tie: 'SIBLING',
  quote: 'Mara gave the guards his name.',
  chapter: 3,
  reasoning: 'She informs on him.',
  context: 'Before the escape.',
};
const CITED = '\n  > “Mara gave the guards his name.” (chapter 3, unverified)';
const ITEM = `- chapter 3, Mara → Tobin: **Sold Out** (sibling; hostile, intimate-knowledge) KEY${CITED}`;

async function connected(transport) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  sandbox.defer(() => client.close());
  /** Each key that an answer gave. */
  const keys = [];
  const call = async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const text = content[0].text.replace(/`([ie]_\w+)`/g, (_, key) => keys.push(key) && 'KEY');
    return isError ? `ERROR ${text}` : text;
  };
  return { client, call, keys };
}

async function agent(options = {}) {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await new AgentServer(api.send, { story: api.story, ...options }).connect(ours);
  return connected(theirs);
}

it('records a relationship, and tells it back in words with its quote', async () => {
  const { call } = await agent();
  expect(await call('record_relationship', SOLD_OUT)).toBe(
    `Recorded in "${api.story}":\n\n${ITEM}\n\nNew to the story: Mara, Tobin.`,
  );
  const bond =
    'Mara is very cold towards Tobin (-1.00; hostile, intimate-knowledge; their sibling).';
  expect(await call('get_history', { name: 'Tobin', other: 'mara' })).toBe(
    `Tobin and Mara: 1 interaction.\n\n${ITEM}`,
  );
  expect(await call('look_up_character', { name: 'Mara' })).toContain(
    `- ${bond} Latest: **Sold Out**${CITED}`,
  );
  expect(await call('get_strength', { source: 'Mara', target: 'Tobin' })).toBe(
    `At day 21: ${bond} Tobin is indifferent towards Mara (+0.00; their sibling).\n\n- chapter 3, family +0.00 → -1.00: Sold Out${CITED}`,
  );
  expect(await call('search_story', { query: 'the guards' })).toBe(`## Interactions\n${ITEM}`);
  expect(await call('list_stories')).toContain(`- ${api.story}: `);
});

it('records a secret in play, briefs each on what they know, and corrects itself', async () => {
  const { call, keys } = await agent();
  const theft = { what: 'Wren robs Bram.', actor: 'Wren', target: 'Bram', effect: -0.8 };
  const item = '- day 0: **Wren robs Bram.** (source: Bram; target: Wren; known only to Wren) KEY';
  expect(await call('record_event', { ...theft, knownTo: ['Wren'] })).toContain(item);
  expect(await call('get_history', { name: 'Wren' })).toBe(
    `Wren: 0 interactions and 1 event.\n\n${item}`,
  );
  expect(await call('search_story', { query: 'robs' })).toBe(`## Events\n${item}`);
  expect(await call('search_story', { query: 'robs', knownBy: 'Bram' })).toBe('Nothing was found.');
  const brief = () => call('get_briefing', { name: 'bram', present: ['Wren'], about: 'money' });
  expect(await brief()).toMatch(/^# Bram(?![^]*robs)/);
  expect(await call('advance_time', { days: 2 })).toBe('It is now day 2.');
  await call('share_secret', { key: keys[0], with: ['Bram'] });
  expect(await brief()).toMatch(/Bram is .*cold towards them[^]*Wren robs Bram/);
  expect(await call('retract', { key: keys[0] })).toBe('Retracted "Wren robs Bram.".');

  await call('record_relationship', { ...SOLD_OUT, knownTo: ['Mara'] });
  await call('amend_relationship', { key: keys.at(-1), label: 'Informed', tie: null });
  expect(await call('get_history', { name: 'Mara' })).toContain(
    '**Informed** (hostile, intimate-knowledge; known only to Mara)',
  );
  expect(await call('retract', { key: keys.at(-1) })).toMatch(/^Retracted/);
  expect(await call('record_event', { what: 'Rain.', actor: 'Wren' })).toMatch(
    /^ERROR Give either/,
  );
});

it('brings in a concept by its type', async () => {
  const { call } = await agent();
  const told = { target: 'Honour', type: 'engages_with', attitude: 'skeptical', tie: undefined };
  expect(await call('record_relationship', { ...SOLD_OUT, ...told })).toContain(
    '(skeptical, expert)',
  );
});

it('says what to change when it refuses', async () => {
  await loadExample(api.send, api.story);
  const { call } = await agent();
  expect(await call('record_relationship', { ...SOLD_OUT, attitude: 'cross' })).toMatch(
    /^ERROR .*Use one of: hostile.*\n.*not in chapter 3. The nearest passage/,
  );
  expect(await call('look_up_character', { name: 'Davey' })).toMatch(
    /^ERROR .* Did you mean "Davy Kestle"\?$/,
  );
  expect(await call('get_history', { name: 'Davy', asOf: 1 })).toMatch(/^ERROR [^]*asOf/);
});

it('shows nothing past a chapter', async () => {
  await loadExample(api.send, api.story);
  const { call } = await agent();
  expect(await call('look_up_character', { name: 'Lucian Fenn' })).toContain('killer');
  expect(await call('look_up_character', { name: 'Lucian Fenn', chapter: 3 })).not.toMatch(
    /ERROR|killer|chapter [4-6]/,
  );
});

it("keeps a story's text from becoming a heading, a tag or a link", async () => {
  const { call } = await agent();
  const label = 'A\n# B <img src=x> \\<b> ![c](d)';
  expect(await call('record_relationship', { ...SOLD_OUT, label })).toContain(
    '**A # B \\<img src=x> \\\\\\<b> ![c\\](d)**',
  );
});

it('offers only tools that read, when told to', async () => {
  const { tools } = await (await agent({ readOnly: true })).client.listTools();
  expect(tools.map(({ annotations }) => annotations.readOnlyHint)).toEqual(Array(6).fill(true));
});

describe('as a command', () => {
  const cli = useCli();

  it('serves a client over standard streams, and ends with them', async () => {
    const { client, call } = await connected(
      new StdioClientTransport({
        command: process.execPath,
        args: [resolve('dist/cli/main.js'), 'mcp', '--story', 'demo', '--model-folder', 'none'],
        cwd: cli.folder,
        stderr: 'ignore',
      }),
    );
    expect(await call('record_relationship', SOLD_OUT)).toContain(ITEM);
    await client.close();

    const second = cli.start('mcp');
    const params = { name: 'get_history', arguments: { name: 'Mara' } };
    second.child.stdin.end(
      `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`,
    );
    expect(await second.exited).toBe(0);
    expect(JSON.parse(second.stdout).result.content[0].text.replace(/`\w+`/, 'KEY')).toContain(
      ITEM,
    );
  });
});

it('lets an assistant read a story passage by passage, and tells it what was rejected', async () => {
  const quote = 'Mara swore to stand by Tobin.';
  await api.ingest({ chapters: [{ number: 1, text: quote }] });
  const { client, call } = await agent();
  expect((await client.listPrompts()).prompts).toMatchObject([{ title: 'Read this book' }]);
  const { messages } = await client.getPrompt({ name: 'read_book', arguments: {} });
  expect(messages[0].content.text).toMatch(/next_passage[^]*submit_reading/);
  expect(await call('next_passage')).toMatch(/^No passage waits[^]*start: true/);

  const tie = {
    quote,
    reasoning: 'An oath.',
    source: 'Mara',
    tie: 'FRIEND',
    target: 'Tobin',
    confidence: 'high',
  };
  const idIn = (text) => /^Passage (\w+), from chapter 1 of 1/.exec(text)[1];
  const passage = idIn(await call('next_passage', { start: true }));
  expect(await call('submit_reading', { passage, answer: 'I liked it.' })).toMatch(
    /^ERROR.*not a JSON/,
  );
  const answer = { ties: [{ ...tie, quote: 'Mara swore an oath.' }] };
  expect(await call('submit_reading', { passage, answer })).toMatch(
    /except for 1 item[^]*not in chapter 1/,
  );
  expect(await call('submit_reading', { passage, answer })).toMatch(
    /^ERROR.*not the one that waits/,
  );

  const repair = await call('next_passage');
  expect(repair).toContain('# Repair');
  await call('submit_reading', { passage: idIn(repair), answer: { ties: [tie] } });
  expect(await call('next_passage')).toMatch(
    /^No passage waits.* 2 characters and 1 interaction, with 0 claims waiting[^\n]*$/,
  );
});
