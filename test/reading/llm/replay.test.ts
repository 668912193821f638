// The answers are a strong model's, given through the agent's tools without sight of the truth table.
// The manuscript is model-written, and its table model-labelled.
import { readFileSync } from 'node:fs';
import { inverseTie } from '../../../src/domain/ties.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { jobEnded, startReading } from '../../support/reading.js';
import { startApi } from '../../support/api.js';

const textOf = (path) => readFileSync(path, 'utf8');
const TRUTH = JSON.parse(textOf('bench/corpus/truth/night-ferry.json'));
const ANSWERS = textOf('test/reading/llm/night-ferry-answers.jsonl')
  .trim()
  .split('\n')
  .map(JSON.parse);

let api, cast, ties;
const memberCalled = ({ name, aliases }) =>
  TRUTH.cast.find((member) =>
    [member.name, ...member.aliases].some((form) => [name, ...aliases].includes(form)),
  )?.name;

beforeAll(async () => {
  api = await startApi(new EmbeddedStore(':memory:'));
  const book = textOf('bench/corpus/manuscripts/night-ferry/book.md');
  const job = await startReading(api, book, { filename: 'book.md', llm: { agent: true } });
  for (const { chapter, answer } of ANSWERS) {
    const { nextPassage } = await api.ask(`{ nextPassage(story: "${api.story}") { id chapter } }`);
    expect(nextPassage.chapter).toBe(chapter);
    await api.mutate('submitReading', { passage: nextPassage.id, answer: JSON.stringify(answer) });
  }
  expect((await jobEnded(api, job)).status).toBe('DONE');
  const { characters } = await api.read(
    'characters { nodes { name aliases relationships(first: 100) { nodes { target { name aliases } ties formerTies } } } }',
  );
  cast = characters.nodes;
  ties = cast.flatMap((source) =>
    source.relationships.nodes.flatMap(({ target, ties, formerTies }) =>
      [...ties, ...formerTies].map(
        (tie) => `${memberCalled(source)} ${tie} ${memberCalled(target)}`,
      ),
    ),
  );
});
afterAll(() => api.close());

it('gives each member of the cast as exactly one character', () => {
  expect(cast.map(memberCalled).sort()).toEqual(TRUTH.cast.map(({ name }) => name).sort());
});

it('finds nine in ten of the ties, and invents almost none', () => {
  const found = TRUTH.ties.filter(([a, tie, b]) => ties.includes(`${a} ${tie} ${b}`));
  const allowed = [...TRUTH.ties, ...TRUTH.alsoTrue].flatMap(([a, tie, b]) => [
    `${a} ${tie} ${b}`,
    `${b} ${inverseTie(tie)} ${a}`,
  ]);
  expect(found.length / TRUTH.ties.length).toBeGreaterThanOrEqual(0.9);
  expect(ties.filter((tie) => allowed.includes(tie)).length / ties.length).toBeGreaterThan(0.93);
});

it('keeps the false name and the killer secret until their chapters', async () => {
  const told = async (chapter) =>
    JSON.stringify(
      await api.read('characters { nodes { name aliases description roles } }', { chapter }),
    );
  expect(await told(3)).not.toMatch(/Drita|KILLER/);
  expect(await told(6)).toMatch(/"name":"Drita Leka","aliases":\[[^\]]*"Nina Ferraro"/);
  expect(await told(6)).toContain('KILLER');
});
