import type { Block } from '../book/manuscript.js';
import { quantile, shareOf } from '../book/statistics.js';
import { candidatesOf, lengthsUnder } from './heading.js';
import { readLabel } from './label.js';
import { sectionOf } from './sections.js';
import { hasProse, headingKey, isTitleLike } from './title-like.js';

const LIST_HEADING = /^(?:(?:tableof)?contents|(?:listof)?illustrations|tabledesmatières|inhalt)$/;
const LONGEST_LIST_HEADING = 40;
const MIN_PROSE_WORDS = 5;
const PAGE_NUMBER = /[ .…]\d{1,4}$/;
/** An entry may sum its chapter up, but is far shorter than the chapter. */
const MAX_SUMMARY_LENGTH = 600;
const MIN_CHAPTER_TO_SUMMARY = 5;

const firstLine = ({ text }: Block) => text.split('\n', 1)[0] ?? '';
const isListHeading = (line: string) =>
  line.length <= LONGEST_LIST_HEADING && LIST_HEADING.test(headingKey(line));

function entryKey(line: string): string {
  const entry = line.replace(/^[-•*] /, '');
  return headingKey(readLabel(entry)?.name === '' ? entry : entry.replace(PAGE_NUMBER, ''));
}

function isEntry(line: string): boolean {
  return isTitleLike(line) || PAGE_NUMBER.test(line) || readLabel(line) !== null;
}

function isProse({ text, isLink }: Block): boolean {
  const isShort =
    text.split(' ', MIN_PROSE_WORDS).length < MIN_PROSE_WORDS && !/[。！？]/.test(text);
  return !isShort && !isLink && !readLabel(text) && shareOf(text.split('\n'), isEntry) <= 0.5;
}

const isList = ({ text }: Block) => text.split('\n', 3).length > 2;

/**
 * Where the list that starts at `start` gives way to the book: at its first entry's own heading,
 * or else at the heading of the first prose.
 */
function endOfList(blocks: readonly Block[], start: number, level = 0): number {
  const firstKey = blocks[start] && entryKey(firstLine(blocks[start]));
  // "Ebb 1" may be a title and its page, though it reads as a count.
  const firstTitle = blocks[start] && headingKey(firstLine(blocks[start]).replace(PAGE_NUMBER, ''));
  let opening: number | null = null;
  for (let index = start; index < blocks.length; index++) {
    const [previous, block] = [blocks[index - 1] as Block, blocks[index] as Block];
    const label = readLabel(block.text);
    if (isListHeading(firstLine(block)) || (block.level ?? Infinity) <= level)
      return opening === index - 1 ? opening : index;
    // Chapter 1 comes again in each volume of a list.
    const opensVolume = label && readLabel(previous.text)?.kind === 'part';
    const isFirst = entryKey(block.text) === firstKey || headingKey(block.text) === firstTitle;
    if (index > start && firstKey && isFirst && !opensVolume) return index;
    if (isProse(block)) {
      const isHeading = index > start && !isList(previous) && (previous.setOff ?? previous.level);
      return opening ?? (isHeading ? index - 1 : index);
    }
    const opens = label ? label.number === 1 : sectionOf(block.text) === 'front';
    if (opens && !block.isLink && !(label && isList(block))) opening ??= index;
    else if (label ?? block.isLink) opening = null;
  }
  return start;
}

function dropHeadedLists(blocks: readonly Block[]): { blocks: Block[]; entries: Set<string> } {
  const kept: Block[] = [];
  const entries = new Set<string>();
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    // Under "Chapter 9", the word is that chapter's name.
    if (
      !isListHeading(firstLine(block)) ||
      readLabel(kept.at(-1)?.text ?? '')?.kind === 'chapter'
    ) {
      kept.push(block);
      continue;
    }
    const isWhole = isList(block);
    const end = isWhole ? index + 1 : endOfList(blocks, index + 1, block.level);
    const next = blocks[end];
    if (!isWhole && end === index + 1 && next && isProse(next)) kept.push(block);
    for (const { text } of blocks.slice(index, end)) {
      for (const line of text.split('\n'))
        entries.add(entryKey(line)).add(headingKey(line.replace(PAGE_NUMBER, '')));
    }
    index = end - 1;
  }
  return { blocks: kept, entries };
}

/** A count from 1 with next to nothing under its headings, which then starts again in earnest. */
function dropRepeatedCount(blocks: Block[]): Block[] {
  const all = candidatesOf(blocks);
  const series = all.find(({ label }) => label?.number === 1 && label.kind !== 'part')?.label
    ?.series;
  const counted = all.filter(({ label }) => label && label.series === series);
  const lengths = lengthsUnder(counted, all);
  // A preface may stand between the list's last entry and the first chapter.
  const firstLong = lengths.findIndex((length) => length > MAX_SUMMARY_LENGTH);
  const starts = counted.flatMap(({ label }, i) => (label?.number === 1 && i > 1 ? [i] : []));
  const restart = starts.findLast((i) => firstLong < 0 || i <= firstLong + 1) ?? 0;
  const [first, last] = [counted[0], counted[restart - 1]];
  if (!first || !last) return blocks;
  const summary = quantile(lengths.slice(0, restart - 1), 0.5);
  if (quantile(lengths.slice(restart), 0.5) <= summary * MIN_CHAPTER_TO_SUMMARY) return blocks;
  // Sentences under the numbers are summaries only if the list answers to the book, one for one.
  const numbers = counted.map(({ label }) => label?.number);
  const hasSummaries =
    summary > 0 &&
    numbers[1] === 2 &&
    numbers.slice(0, restart).join() === numbers.slice(restart).join();
  if (summary > 0 && !hasSummaries) return blocks;
  const next = all[last.index + 1];
  const endsInSummary =
    hasSummaries && next && !next.label && next.block.text.length <= MAX_SUMMARY_LENGTH;
  const start = all[first.index - 1]?.label?.kind === 'part' ? first.index - 1 : first.index;
  const end = last.index + (endsInSummary ? 2 : 1);
  return blocks.filter(
    (block, i) => i < start || i >= end || (!hasSummaries && hasProse(block.text)),
  );
}

/** A list with no heading: links one after another, or one block of numbered lines. */
function dropBareLists(blocks: readonly Block[]): Block[] {
  const isLinkList = ({ isLink, text }: Block, index: number) =>
    isLink && (text.includes('\n') || (blocks[index - 1]?.isLink ?? blocks[index + 1]?.isLink));
  const isNumberedList = ({ text }: Block) =>
    text.includes('\n') && text.split('\n').every((line) => readLabel(line)?.kind === 'chapter');
  return blocks.filter((block, index) => !isLinkList(block, index) && !isNumberedList(block));
}

/** `entries` holds each entry's `headingKey`, since a list may be all that tells the titles. */
export function dropContents(all: readonly Block[]): { blocks: Block[]; entries: Set<string> } {
  const { blocks, entries } = dropHeadedLists(all);
  return { blocks: dropRepeatedCount(dropBareLists(blocks)), entries };
}
