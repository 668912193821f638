import { type Block, lengthOf } from '../manuscript.js';
import { quantile, shareOf } from '../statistics.js';
import { headingKey, isTitleLike, readLabel, sectionOf } from './label.js';

const LIST_HEADING = /^(?:(?:tableof)?contents|(?:listof)?illustrations|tabledesmatières|inhalt)$/;
const LONGEST_LIST_HEADING = 40;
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

function isProse(block: Block): boolean {
  const isShort = block.text.split(' ', 5).length < 5;
  return !isShort && !readLabel(block.text) && shareOf(block.text.split('\n'), isEntry) <= 0.5;
}

/** Where the list that starts at `start` gives way to the book. */
function endOfList(blocks: readonly Block[], start: number, level: number | undefined): number {
  const first = blocks[start];
  if (!first) return start;
  const firstKey = entryKey(firstLine(first));
  let opening: number | null = null;
  for (let index = start; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    const label = readLabel(block.text);
    if (level && block.level && block.level <= level) return index;
    if (isListHeading(block.text)) return index;
    if (index > start && entryKey(block.text) === firstKey) {
      // Chapter 1 comes again in each volume of a list.
      if (!label || (readLabel(blocks[index - 1]?.text ?? '')?.kind ?? 'bare') !== 'part')
        return index;
    }
    if (isProse(block)) {
      const last = blocks[index - 1] as Block;
      const isHeading =
        index > start + 1 && !last.text.includes('\n') && (last.setOff ?? last.level);
      return opening ?? (isHeading ? index - 1 : index);
    }
    if (label ? label.number === 1 : sectionOf(block.text) === 'front') opening ??= index;
    else if (label) opening = null;
    if (opening === index && block.text.split('\n', 3).length > 2) opening = null;
  }
  return level ? blocks.length : start;
}

function dropHeadedLists(blocks: readonly Block[]): { blocks: Block[]; entries: Set<string> } {
  const kept: Block[] = [];
  const entries = new Set<string>();
  let searchedTo = 0;
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    if (index < searchedTo || !isListHeading(firstLine(block))) {
      kept.push(block);
      continue;
    }
    const isWhole = block.text.split('\n', 3).length > 2;
    const end = isWhole ? index + 1 : endOfList(blocks, index + 1, block.level);
    const next = blocks[end];
    if (!isWhole && end === index + 1 && next && isProse(next)) kept.push(block);
    for (const { text } of blocks.slice(index, end)) {
      for (const line of text.split('\n')) entries.add(entryKey(line));
    }
    searchedTo = end;
    index = end - 1;
  }
  return { blocks: kept, entries };
}

/** A count from 1 with next to nothing under its headings, which then starts again in earnest. */
function dropRepeatedCount(blocks: Block[]): Block[] {
  const labelled = blocks.flatMap((block, index) => {
    const label = readLabel(block.text);
    return label ? [{ index, label }] : [];
  });
  const series = labelled.find(({ label }) => label.kind !== 'part' && label.number === 1)?.label
    .series;
  const counted = labelled.filter(({ label }) => label.series === series);
  const sizes = counted.map(({ index }, i) =>
    lengthOf(blocks.slice(index + 1, counted[i + 1]?.index)),
  );
  const firstLong = sizes.findIndex(
    (size) => size > MAX_SUMMARY_LENGTH || (size > 0 && sizes[0] === 0),
  );
  const restart = counted.findLastIndex(
    ({ label }, i) =>
      label.number === 1 &&
      (firstLong < 0 || i <= firstLong + 1) &&
      (i <= firstLong || firstLong < 0 || sizes.length > i),
  );
  const [first, last] = [counted[0], counted[restart - 1]];
  if (restart < 2 || !first || !last) return blocks;
  const summary = quantile(sizes.slice(0, restart - 1), 0.5);
  if (quantile(sizes.slice(restart), 0.5) <= summary * MIN_CHAPTER_TO_SUMMARY) return blocks;
  const lastSummary = blocks[last.index + 1];
  const hasSummary =
    summary > 0 &&
    lastSummary &&
    !readLabel(lastSummary.text) &&
    lastSummary.text.length <= MAX_SUMMARY_LENGTH;
  return blocks.filter(
    (_, index) => index < first.index || index > last.index + (hasSummary ? 1 : 0),
  );
}

/** `entries` holds each entry's `headingKey`, since a list may be all that tells the titles. */
export function dropContents(all: readonly Block[]): { blocks: Block[]; entries: Set<string> } {
  const { blocks, entries } = dropHeadedLists(all);
  return { blocks: dropRepeatedCount(blocks), entries };
}
