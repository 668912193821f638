import { storiesIn } from '../../../bench/reading/corpus.js';
import { checksOf, tally } from '../../../bench/reading/truth-measures.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { newStoryId, startApi } from '../../support/api.js';
import { readText } from '../../support/reading.js';
import { read } from './read.js';

it('names a narrator whom another calls by name once', () => {
  const { names } = read(`I opened the shop at six, and I swept my step.
    "You are late, Zuleika," said Dorran. I gave him my best smile.`);
  expect(names).toEqual(['Dorran', 'Zuleika']);
});

it('takes both roles of one person', () => {
  const { ties } = read("Tom is Anna's roommate and her best friend.");
  expect(ties('Tom', 'Anna')).toEqual(['FRIEND', 'ACQUAINTANCE']);
});

it('gives a stepmother as a parent, in her own word', () => {
  expect(read("Linda is Anna's stepmother.").claims).toMatchObject([
    { tie: 'PARENT', tieWord: 'stepmother' },
  ]);
});

it.each(['ex-husband', 'former husband'])('gives an %s as a marriage that has ended', (word) => {
  const { claims, ties } = read(`Tom is Anna's ${word}.`);
  expect([claims.map(({ tie }) => tie), ties('Tom', 'Anna')]).toEqual([['SPOUSE'], []]);
});

it('notes once that two merely meet, however many chapters they do so in', () => {
  const meeting = '"The train is at six, Anna," said Tom.\n"It is at five, Tom," said Anna.';
  const { claims } = read(Array(12).fill(meeting));
  expect(claims.filter(({ basis }) => basis === 'CO_PRESENCE')).toHaveLength(1);
});

// Six of those held out, for speed. The floors are just under their scores, so that a loss shows.
const CHECKED =
  /^(?:harmattan-house|dry-county|the-long-paddock|salt-and-psalms|last-bus-north|the-heist-aunties)$/;

it('keeps its accuracy on the manuscripts that nothing was fitted to', async () => {
  const api = await startApi(new EmbeddedStore(':memory:'));
  const checks = [];
  for (const { file, truth } of storiesIn().filter(
    ({ slug, isHeldOut }) => isHeldOut && CHECKED.test(slug),
  )) {
    api.story = newStoryId();
    await readText(api, file.bytes, { filename: file.filename });
    for await (const check of checksOf(api.ask, api.story, truth)) checks.push(check);
  }
  await api.close();
  const totals = tally(checks);
  const floors = {
    people: 0.88,
    'not people': 0.86,
    'ties found': 0.45,
    'ties true': 0.88,
    warm: 0.56,
    cold: 0.35,
    'turning points': 0.4,
    telling: 0.83,
  };
  expect(
    Object.entries(floors).filter(
      ([name, floor]) => !(totals[name].right / totals[name].of >= floor),
    ),
  ).toEqual([]);
});

describe('names that no capital shows', () => {
  it('takes a description that the cast file gives for its bearer', () => {
    const known = [{ name: 'Tobin Reed', aliases: ['the old pilot'] }];
    const { from, member } = read('Mara Vale rowed out. Mara distrusted the old pilot.', { known });
    expect(member('the old pilot')).toBe(member('Tobin Reed'));
    expect(from('Mara Vale', 'Tobin Reed').map(({ attitude }) => attitude)).toContain(2);
  });

  it('joins a nickname in quotation marks to the name around it', () => {
    const { names, member } = read(
      'Harold "Buzz" Finch rowed out.\n"Hold on, Buzz," said Mara.\n"I will," said Buzz.',
    );
    expect([names, member('Buzz')]).toEqual([['Harold Finch', 'Mara'], member('Harold Finch')]);
  });

  it('makes no one of an order', () => {
    expect(read('“Wake up, Tobin,” said Mara.\n“Why?” said Tobin.').names).toEqual([
      'Mara',
      'Tobin',
    ]);
  });
});
