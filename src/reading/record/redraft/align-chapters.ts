import type { ChapterText } from '../../../domain/evidence/evidence.js';
import { splitSentences } from '../../../domain/evidence/sentences.js';
import { getOrCreate } from '../../../platform/collections.js';

/** What becomes of the old chapter numbers in a new draft. */
export interface Alignment {
  /** Only those that change. A dropped chapter's entries go to the one that takes its place. */
  readonly moves: Readonly<Record<number, number>>;
  readonly dropped: readonly number[];
}

/** Below this share of the shorter one's sentences, two chapters are not drafts of each other. */
const MIN_OVERLAP = 0.3;

const sentencesOf = ({ text }: ChapterText) =>
  new Set(splitSentences(text).map(({ start, end }) => text.slice(start, end)));

function matchByText(
  before: readonly ChapterText[],
  after: readonly ChapterText[],
): Map<number, number> {
  const holders = new Map<string, number[]>();
  const sizes = new Map<number, number>();
  for (const chapter of after) {
    const sentences = sentencesOf(chapter);
    sizes.set(chapter.number, sentences.size);
    for (const sentence of sentences) getOrCreate(holders, sentence, () => []).push(chapter.number);
  }
  const candidates = before.flatMap((chapter) => {
    const sentences = sentencesOf(chapter);
    const shared = new Map<number, number>();
    for (const sentence of sentences)
      for (const to of holders.get(sentence) ?? []) shared.set(to, (shared.get(to) ?? 0) + 1);
    return [...shared]
      .filter(([to, count]) => count >= MIN_OVERLAP * Math.min(sentences.size, sizes.get(to)!))
      .map(([to, count]) => ({
        from: chapter.number,
        to,
        likeness: count / (sentences.size + sizes.get(to)!),
      }));
  });
  const matches = new Map<number, number>();
  const taken = new Set<number>();
  candidates.sort(
    (a, b) => b.likeness - a.likeness || Math.abs(a.to - a.from) - Math.abs(b.to - b.from),
  );
  for (const { from, to } of candidates) {
    if (matches.has(from) || taken.has(to) || (from === 0) !== (to === 0)) continue;
    matches.set(from, to);
    taken.add(to);
  }
  return matches;
}

/** Follows each chapter by its text. One that was rewritten keeps its place among its neighbours. */
export function alignChapters(
  before: readonly ChapterText[],
  after: readonly ChapterText[],
  lastChapter: number,
): Alignment {
  const matches = matchByText(before, after);
  const [hadText, taken] = [new Set(before.map(({ number }) => number)), new Set(matches.values())];
  const free = new Set(after.map(({ number }) => number).filter((number) => !taken.has(number)));
  const moves: Record<number, number> = {};
  const dropped: number[] = [];
  let shift = 0;
  for (let from = 0; from <= lastChapter; from++) {
    let to = matches.get(from) ?? from + shift;
    if (matches.has(from)) shift = to - from;
    else if (hadText.has(from) && !free.delete(to)) {
      dropped.push(from);
      if (from > 0) shift -= 1;
      to = Math.min(to, after.at(-1)?.number ?? 0);
    }
    if (to !== from) moves[from] = to;
  }
  return { moves, dropped };
}

export function makeRoomAt(number: number, lastChapter: number): Alignment {
  const later = Array.from(
    { length: Math.max(0, lastChapter - number + 1) },
    (_, offset) => number + offset,
  );
  return { moves: Object.fromEntries(later.map((from) => [from, from + 1])), dropped: [] };
}

/** What precedes chapter 1 leaves no gap. */
export function closeUpAt(number: number, lastChapter: number): Alignment {
  const moves: Record<number, number> = {};
  if (number > 0) for (let from = number + 1; from <= lastChapter; from++) moves[from] = from - 1;
  if (number > 0 && number === lastChapter) moves[number] = number - 1;
  return { moves, dropped: [number] };
}

/** The old chapters of which the new text has a draft. */
export const chaptersRedrafted = (
  before: readonly ChapterText[],
  after: readonly ChapterText[],
) => [...matchByText(before, after).keys()];
