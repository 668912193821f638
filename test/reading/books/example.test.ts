import { readFileSync } from 'node:fs';
import { MAX_QUOTE_SENTENCES, splitSentences } from '../../../src/domain/evidence/sentences.js';
import { openBook } from '../../../src/reading/open/open-book.js';

const read = (name) => readFileSync(new URL(`../../../examples/mystery/${name}`, import.meta.url));
const story = JSON.parse(read('story.json').toString());
const { chapters } = await openBook({ filename: 'book.txt', bytes: read('book.txt') });

it('opens the example as six chapters', () => {
  expect(chapters.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6]);
});

it('finds every quote of the example in its chapter, within the limit on sentences', () => {
  for (const { evidence } of story.interactions) {
    expect(chapters[evidence.chapter - 1].text).toContain(evidence.quote);
    expect(splitSentences(evidence.quote).length).toBeLessThanOrEqual(MAX_QUOTE_SENTENCES);
  }
});

it('declares every subject of the example no later than its first interaction', () => {
  const subjects = [...story.characters, ...story.concepts, ...story.entities];
  const revealedIn = new Map(subjects.map((subject) => [subject.name, subject.revealedIn]));
  for (const { source, target, evidence } of story.interactions) {
    expect(revealedIn.get(source)).toBeLessThanOrEqual(evidence.chapter);
    expect(revealedIn.get(target)).toBeLessThanOrEqual(evidence.chapter);
  }
});
