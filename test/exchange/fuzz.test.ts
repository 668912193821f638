import fc from 'fast-check';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { Ledgers } from '../../src/stories/ledgers.js';
import { newStoryId } from '../support/api.js';
import { useApi } from '../support/stores.js';
import { archiveOf, entriesOf, EVERYTHING, exported, importing, useOldStory } from './files.js';

const SEEDED = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100), endOnFailure: true };
const api = useApi(async () => new EmbeddedStore(':memory:'));
const old = useOldStory();

/** A fault of the service throws. Returns whether the file was taken. */
async function expectStoryOrRefusal(filename, content) {
  api.story = newStoryId();
  const { userErrors } = await importing(api, { [filename]: content });
  const stored = await new Ledgers(api.service.store, Date.now).read(api.story);
  expect(stored === undefined).toBe(userErrors.length > 0);
  if (!stored) return false;
  for (const asOf of [null, { chapter: 2 }]) await api.read(EVERYTHING, asOf);
  const again = await importing(api, { a: await exported(api) }, { story: 'again', dryRun: true });
  expect(again.userErrors).toEqual([]);
  return true;
}

/** Both outcomes must be common, or the run has tested only one of them. */
async function fuzz(contents, filename) {
  const outcomes = [];
  await fc.assert(
    fc.asyncProperty(contents, async (content) => {
      outcomes.push(await expectStoryOrRefusal(filename, content));
    }),
    SEEDED,
  );
  const takenShare = outcomes.filter(Boolean).length / outcomes.length;
  expect(takenShare).toBeGreaterThan(0.05);
  expect(takenShare).toBeLessThan(0.95);
}

const HEADINGS =
  'label quote attitude tie type mutual weight chapter day date tags id __proto__'.split(' ');
const word = fc.oneof(
  { arbitrary: fc.constant(''), weight: 4 },
  fc.constantFrom('1', '3', '-1', '1e999', '0,5', 'close', 'friend', 'yes', 'Undirected'),
  fc.constantFrom('engages_with', '2024-02-01', '"', '=A1', 'constructor', '__proto__', '\0'),
  fc.string({ unit: 'binary', maxLength: 8 }),
);
const name = fc.constantFrom('Mara', 'Tobin', 'Ode', 'constructor', '__proto__', '1');
const table = fc.record({
  headings: fc.shuffledSubarray(HEADINGS, { maxLength: 3 }),
  rows: fc.array(fc.tuple(name, name, word, word, word), { maxLength: 3 }),
  leading: fc.constantFrom(['source', 'target'], ['Source', 'Target'], ['key', 'name']),
});

it('answers any CSV with a story or a refusal', () =>
  fuzz(
    fc
      .tuple(table, fc.constantFrom(',', ';', '\t'), fc.constantFrom('\n', '\r', '\r\n'))
      .map(([{ leading, headings, rows }, separator, end]) =>
        [[...leading, ...headings], ...rows].map((row) => row.join(separator)).join(end),
      ),
    'a.csv',
  ));

it('answers any JSON with a story or a refusal', () =>
  fuzz(
    fc.oneof(
      fc.json({ maxDepth: 3 }),
      fc
        .tuple(table, fc.jsonValue({ maxDepth: 2 }))
        .map(([{ leading, headings, rows }, value]) =>
          JSON.stringify(
            rows.map((row) =>
              Object.fromEntries(
                [...leading, ...headings].map((heading, at) => [
                  heading,
                  at === 3 ? value : row[at],
                ]),
              ),
            ),
          ),
        ),
    ),
    'a.json',
  ));

it('answers any tampering with an export, its checksum made to fit, with a story or a refusal', () => {
  const slotsOf = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((field) => [[value, field], ...slotsOf(value[field])])
      : [];
  const odd = fc.constantFrom(
    undefined,
    null,
    0,
    -1,
    2,
    1e300,
    10_000,
    '',
    'constructor',
    [],
    {},
    true,
  );
  const tampered = ([place, other, value, kind]) => {
    const entries = entriesOf(old.archive);
    const slots = slotsOf(entries);
    const [holder, field] = slots[place % slots.length];
    const alike = slots
      .map(([from, at]) => from[at])
      .filter((it) => typeof it === typeof holder[field]);
    if (kind === 'drop') entries.splice(place % entries.length, 1);
    else if (kind === 'move')
      entries.splice(other % entries.length, 0, ...entries.splice(place % entries.length, 1));
    else holder[field] = structuredClone(kind === 'odd' ? value : alike[other % alike.length]);
    return archiveOf(entries.map((entry) => entry ?? null));
  };
  const place = fc.noBias(fc.nat(1e6));
  const kind = fc.constantFrom('drop', 'move', 'odd', 'odd', 'swap', 'swap');
  return fuzz(fc.tuple(place, place, odd, kind).map(tampered), 'a.jsonl');
});

it.each([
  ['a.csv', '"'.repeat(500_000)],
  ['a.csv', ','.repeat(200_000)],
  ['a.csv', `source,target\n${'\n'.repeat(100_000)}`],
  ['a.csv', `source,target,${'('.repeat(300_000)}\nA,B,${"'".repeat(300_000)}`],
  ['a.csv', `source,target,weight\nA,B,${'1'.repeat(300_000)}x`],
  ['a.csv', `source,target\nA,${' '.repeat(300_000)}B`],
  ['a.csv', `source,target,${'\u0301\u0323'.repeat(300_000)}\nA,B,C`],
  ['a.csv', `source,target,tie\nA,B,${'\u0301\u0323'.repeat(300_000)}`],
  ['a.json', `{${'} '.repeat(200_000)}`],
  ['a.json', `[${'{},'.repeat(20_000)}]`],
  ['a.jsonl', `{"storygraph":1}${'\n'.repeat(500_000)}`],
])('gets through a degenerate %s (%#)', async (filename, content) => {
  await expectStoryOrRefusal(filename, content);
});
