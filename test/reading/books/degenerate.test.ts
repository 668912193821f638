import { setTimeout as sleep } from 'node:timers/promises';
import { StoryGraphError } from '../../../src/domain/errors.js';
import { open } from './samples.js';

const UNITS = [
  'a',
  ' a',
  '\n',
  '1\n',
  'I',
  'Chapter 1\n\n',
  'Chapter ',
  'Contents\n',
  '. ',
  '* ',
  '# ',
  '[',
  '"',
  '<p>',
  '<div>',
  '<h1>1</h1>',
  '*** START OF ',
];

it.each(UNITS)('answers %j many times over with a book or a refusal', async (unit) => {
  const text = `${unit.repeat(100_000 / unit.length)}x`;
  for (const filename of ['a.txt', 'a.md', 'a.html']) {
    const result = await open(text, filename).catch((error) => error);
    if (result.chapters) expect(result.chapters.length).toBeGreaterThan(0);
    else expect(result).toBeInstanceOf(StoryGraphError);
  }
});

it('gets through a million combining marks, which would take minutes to put in order', async () => {
  const { chapters } = await open(`x${'\u0301\u0323'.repeat(500_000)}`, 'a.txt');
  const read = chapters.map(({ text }) => text).join('');
  expect(read.replaceAll('\u034f', '').length).toBe(1_000_001);
  // The test's time limit is a timer, which needs a turn to go off.
  await sleep(1);
});
