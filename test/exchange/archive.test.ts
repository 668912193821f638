import { gzipSync } from 'node:zlib';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { interaction, newStoryId, startApi } from '../support/api.js';
import { chatServer } from '../support/chat-server.js';
import { readText } from '../support/reading.js';
import { useSandbox } from '../support/sandbox.js';
import { describeApi, useApi } from '../support/stores.js';
import {
  archiveOf,
  entriesOf,
  EVERYTHING,
  exported,
  imported,
  importing,
  useOldStory,
} from './files.js';

const old = useOldStory();
const sandbox = useSandbox();
const afterHeader = (archive) => archive.slice(archive.indexOf('\n'));

describeApi((api) => {
  it('restores a story from the embedded store without loss', async () => {
    await imported(api, { 'old.jsonl': old.archive });
    expect(afterHeader(await exported(api))).toBe(afterHeader(old.archive));
    for (const asOf of [null, { chapter: 2 }, { day: 20 }])
      expect(await api.read(EVERYTHING, asOf)).toEqual(await old.api.read(EVERYTHING, asOf));
  });

  it('can undo, afterwards, a correction from before the export', async () => {
    await imported(api, { 'old.jsonl': old.archive });
    const count = async () => (await api.read('characters { totalCount }')).characters.totalCount;
    const before = await count();
    const { id } = entriesOf(old.archive).find(({ type }) => type === 'removal');
    await api.mutate('undoCorrection', { correction: id });
    expect(await count()).toBe(before + 1);
  });

  it('keeps a purged entry purged, even where the file has it put back', async () => {
    const request = { requestId: 'once', interactions: [interaction({ label: 'A Secret' })] };
    const { interactions } = await api.ingest(request, 'interactions { key }');
    const secret = entriesOf(await exported(api)).find(({ type }) => type === 'interaction');
    await api.mutate('purgeInteraction', { interaction: interactions[0].key });
    const archive = await exported(api);
    expect(archive).not.toContain('A Secret');

    await api.mutate('deleteStory', {});
    const refilled = entriesOf(archive).map((entry) => (entry.type === 'erased' ? secret : entry));
    await imported(api, { 'a.jsonl': archiveOf(refilled) });
    await api.ingest(request);
    const [{ entries }] = await api.service.store.read([{ story: api.story }]);
    expect(entries).toEqual(entriesOf(archive));
  });
});

describe('an export', () => {
  const api = useApi(async () => new EmbeddedStore(':memory:'));
  const lines = () => old.archive.trim().split('\n');
  const changed = (type, fields) => {
    const entries = entriesOf(old.archive);
    Object.assign(
      entries.find((entry) => entry.type === type),
      fields,
    );
    return entries;
  };

  it.each([
    ['Windows line ends and a byte order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['blank lines', (text) => text.replaceAll('\n', '\n\n')],
    ['gzip', gzipSync],
  ])('is read with %s', async (_, save) => {
    await imported(api, { 'a.jsonl': save(old.archive) });
    expect(afterHeader(await exported(api))).toBe(afterHeader(old.archive));
  });

  it.each([
    ['cut within a line', () => old.archive.slice(0, 900), /^a:\d+: The line is not JSON/],
    ['cut after a line', () => lines().slice(0, -1).join('\n'), /cut short/],
    ['without its first line', () => lines().slice(1).join('\n'), /^a:1: .* names the format/],
    ['with a word changed', () => old.archive.replace('wheel', 'whale'), /checksum/],
    ['twice over', () => old.archive.repeat(2), /goes on after its last line/],
    ['half unpacked', () => gzipSync(old.archive).subarray(0, 500), /cannot be unpacked/],
    [
      'with a level out of range',
      () => archiveOf(changed('interaction', { attitude: 9 })),
      /^a:\d+: interaction\.attitude: /,
    ],
    [
      'with a subject that it lacks',
      () => archiveOf(changed('merge', { into: 'nobody' })),
      /names the subject nobody/,
    ],
    [
      'with a date and no epoch',
      () => archiveOf(changed('advance', { at: { date: 5 } })),
      /do not make a story.*no epoch/,
    ],
    [
      'with a flaw under __proto__',
      () =>
        archiveOf(changed('settings', { change: JSON.parse('{"eventKinds":{"__proto__":1}}') })),
      /settings\.change\.eventKinds/,
    ],
  ])('is refused %s, and leaves no story', async (_, damage, message) => {
    expect((await importing(api, { a: damage() })).userErrors).toEqual([
      { code: 'DAMAGED_EXPORT', message: expect.stringMatching(message), path: ['files', '0'] },
    ]);
    expect(await api.read('key')).toBeNull();
  });

  it.each([
    ['format', () => archiveOf([], { storygraph: 2 })],
    ['kind of entry', () => archiveOf([{ type: 'dream' }], { writtenBy: '0.10.0' })],
    ['field', () => archiveOf(changed('advance', { mood: 1 }), { writtenBy: '9.0.0' })],
  ])('is refused for a later %s', async (_, archive) => {
    expect((await importing(api, { a: archive() })).userErrors).toMatchObject([
      { code: 'EXPORT_TOO_NEW', message: expect.stringContaining('Upgrade') },
    ]);
  });

  it('never replaces a story', async () => {
    await api.record({});
    expect((await importing(api, { a: old.archive })).userErrors).toMatchObject([
      { code: 'STORY_EXISTS' },
    ]);
  });

  it('is refused as of a moment, which it would see past', async () => {
    await expect(exported(old.api, 'JSONL', { chapter: 1 })).rejects.toThrow(/whole story/);
  });

  it('shows one revision on all its pages, and stops at a purge', async () => {
    const text = 'It rained. '.repeat(400_000);
    const [key] = await api.record({});
    await api.ingest({ chapters: [1, 2].map((number) => ({ number, text })) });
    const whole = await exported(api);
    const { export: first } = await api.read('export { text pageInfo { endCursor } }');
    const rest = () => api.read(`export(after: "${first.pageInfo.endCursor}") { text }`);
    await api.mutate('configureStory', { title: 'Later' });
    expect(first.text + (await rest()).export.text === whole).toBe(true);
    await api.mutate('purgeInteraction', { interaction: key });
    await expect(rest()).rejects.toThrow(/INVALID_CURSOR.*Start again/);
  });
});

it("carries the readers' entries, a decision and a fork", async () => {
  const quote = 'Mara swore to stand by Tobin, her brother.';
  const claim = {
    quote,
    source: 'Mara',
    target: 'Tobin',
    label: 'Sworn',
    reasoning: 'So it says.',
  };
  const told = { ...claim, context: 'Dusk.', tie: null, attitude: 5, proximity: 4, mutual: false };
  const { baseUrl } = await chatServer(sandbox, () => ({
    interactions: [
      { ...told, confidence: 'high' },
      { ...told, confidence: 'high', quote: 'Not there.' },
    ],
  }));
  const api = await startApi(new EmbeddedStore(':memory:'), { llm: { baseUrl, model: 'any' } });
  sandbox.defer(() => api.close());
  const book = `Chapter 1\n\n${quote} Wren watched from the mill.`;
  await readText(api, book, { llm: {} });
  await readText(api, `${book}\n\nChapter 2\n\nWren hated Mara.`, { revise: true });
  await api.mutate('configureStory', {
    pairs: [{ source: 'Mara', target: 'Tobin', monthlyRate: 0 }],
  });
  await api.mutate('recordEvents', {
    events: [{ speech: { speaker: 'Tobin', topic: 'Land', stance: 'SUPPORT' } }],
  });
  await api.mutate('recordDecision', { character: 'Mara', topic: 'Land' });
  await api.mutate('forkStory', { as: 'fork' });
  expect(entriesOf(await exported(api)).map(({ type }) => type)).toEqual(
    expect.arrayContaining(['answer', 'model-reading', 'book']),
  );
  for (const story of [api.story, 'fork']) {
    api.story = story;
    const [archive, answers] = [await exported(api), await api.read(EVERYTHING)];
    api.story = newStoryId();
    await imported(api, { 'a.jsonl': archive });
    expect(await api.read(EVERYTHING)).toEqual(answers);
  }
});
