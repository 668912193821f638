import { type Block, lengthOf } from '../manuscript.js';
import { groupBy, quantile, shareOf } from '../statistics.js';
import { headingKey, isCapitals, isTitleLike, type Label, readLabel, sectionOf } from './label.js';

export interface Heading {
  /** Of its block. */
  readonly index: number;
  /** Absent where the book does not number its chapters. */
  readonly label?: Label;
}

interface Numbered extends Heading {
  readonly label: Label;
}

export interface Outline {
  readonly chapters: readonly Heading[];
  /** Volumes, parts and acts. */
  readonly parts: readonly Heading[];
  /** True where nothing but the look of a line says that it is a heading. */
  readonly guessed?: boolean;
}

/** Less under a typical heading than this, and the headings are a list or a play's speakers. */
const MIN_COUNTED_LENGTH = 20;
const MIN_GUESSED_LENGTH = 500;
/** Headings that start later than this share of the text divide something inside the book. */
const LATEST_START = 0.6;
const MAX_GUESSED_WORDS = 10;

/** "Act 1, Scene 2" and "Book II, Chapter 3" count by their inner label. */
function innerLabel(label: Label): Label {
  const inner = label.kind === 'act' || label.kind === 'part' ? readLabel(label.name) : null;
  if (inner?.kind !== 'scene' && inner?.kind !== 'chapter') return label;
  return { ...inner, text: `${label.text}, ${inner.text}` };
}

/** Leaves out a line of the story that reads like a heading, between two that follow each other. */
function withoutStrays(headings: readonly Numbered[]): Numbered[] {
  return headings.filter(({ label }, i) => {
    const [before, after] = [headings[i - 1]?.label.number, headings[i + 1]?.label.number];
    const interrupts = before != null && after === before + 1 && label.number !== after;
    const isSentence = label.name !== '' && !isTitleLike(label.name);
    return (
      !(interrupts && (isSentence || label.number !== 1)) ||
      (label.name === '' && label.number === before)
    );
  });
}

/** The headings that count up from the first, allowing for a lost one and for new volumes. */
function inSequence(headings: readonly Numbered[], parts: readonly Heading[]): Numbered[] {
  const kept: Numbered[] = [];
  let nextPart = 0;
  headings.forEach((heading, i) => {
    let opensPart = false;
    for (; (parts[nextPart]?.index ?? Infinity) < heading.index; nextPart++) opensPart = true;
    const number = heading.label.number ?? NaN;
    const last = kept.at(-1)?.label.number;
    const next = headings[i + 1]?.label.number;
    const follows =
      last == null
        ? number <= 1 && next !== number
        : number === last + 1 || (number === last + 2 && next !== last + 1);
    const restarts = number === 1 && last != null && (opensPart || (next === 2 && last > 1));
    if (follows || restarts) kept.push(heading);
  });
  return kept;
}

class Search {
  private readonly offsets = [0];
  private readonly numbered: Numbered[];

  constructor(
    private readonly blocks: readonly Block[],
    private readonly listed: ReadonlySet<string>,
  ) {
    for (const { text } of blocks) this.offsets.push((this.offsets.at(-1) ?? 0) + text.length);
    this.numbered = blocks.flatMap(({ text }, index) => {
      const label = readLabel(text);
      return label ? [{ index, label: innerLabel(label) }] : [];
    });
  }

  outline(): Outline {
    const parts = this.ofKind('part').filter(
      ({ label }) => label.name === '' || isTitleLike(label.name),
    );
    const acts = this.ofKind('act');
    const outer = [...parts, ...acts].sort((a, b) => a.index - b.index);
    const marked = this.marked(outer);
    const named = [
      { chapters: withoutStrays(this.ofKind('chapter')), parts: outer },
      { chapters: withoutStrays(this.ofKind('scene')), parts: outer },
      { chapters: acts, parts },
    ].find(({ chapters }) => this.divides(chapters, 0, 1) && !this.outranks(marked, chapters));
    if (named) return named;
    const counted = this.counted(outer);
    if (counted && !this.outranks(marked, counted)) return { chapters: counted, parts: outer };
    if (marked) return marked;
    const titles = this.titles(outer);
    if (titles.length > parts.length) return { chapters: titles, parts, guessed: true };
    return { chapters: this.divides(parts, 0) ? parts : [], parts: [] };
  }

  private ofKind(kind: Label['kind']): Numbered[] {
    return this.numbered.filter(({ label }) => label.kind === kind);
  }

  private block({ index }: Heading): Block {
    return this.blocks[index] as Block;
  }

  private divides(headings: readonly Heading[], typicalLength: number, fewest = 2): boolean {
    const offset = (index = this.blocks.length) => this.offsets[index] ?? 0;
    const sizes = headings.map(
      ({ index }, i) => offset(headings[i + 1]?.index) - offset(index + 1),
    );
    const lead = offset(headings[0]?.index);
    const startsInTime = lead <= Math.max(MIN_GUESSED_LENGTH, offset() * LATEST_START);
    const isBeyondDoubt = typicalLength === 0 && headings.length > 1;
    return (
      headings.length >= fewest &&
      (startsInTime || isBeyondDoubt) &&
      quantile(sizes, 0.5) >= typicalLength
    );
  }

  /** Whether the file's own headings are the chapters, and the numbers only a few or within them. */
  private outranks(marked: Outline | null, numbered: readonly Numbered[]): boolean {
    if (!marked) return false;
    const indexes = new Set(marked.chapters.map(({ index }) => index));
    const shared = numbered.filter(({ index }) => indexes.has(index) || indexes.has(index + 1));
    const isOneCount = numbered.filter(({ label }) => label.number === 1).length <= 1;
    const kind = numbered[0]?.label.kind;
    if (shared.length > 0)
      return shared.length * 2 < indexes.size && (kind !== 'chapter' || numbered.length === 1);
    if (kind !== 'bare' && kind !== 'other') return false;
    return isOneCount
      ? numbered.length < indexes.size
      : !numbered.some((at) => this.block(at).level);
  }

  /** Numbers alone, or after a word such as "Day". */
  private counted(parts: readonly Heading[]): Numbered[] | undefined {
    const loose = [...this.ofKind('bare'), ...this.ofKind('other')];
    const series = [
      ...groupBy(loose, ({ label }) => `${label.series} ${label.name === ''}`).values(),
      ...groupBy(loose, ({ label }) => label.series).values(),
    ];
    const restarts = (headings: Numbered[]) =>
      Math.max(1, headings.filter(({ label }) => label.number === 1).length - parts.length);
    const longestCount = (headings: Numbered[]) => headings.length / restarts(headings) ** 2;
    return series
      .map((headings) => inSequence(headings, parts))
      .filter((headings) => this.divides(headings, MIN_COUNTED_LENGTH))
      .sort((a, b) => longestCount(b) - longestCount(a))[0];
  }

  /** The outermost level of the file's own headings at which there are several chapters. */
  private marked(parts: readonly Heading[]): Outline | null {
    const partIndexes = new Set(parts.map(({ index }) => index));
    const headings = this.blocks
      .flatMap(({ level, text }, index) => (level && !sectionOf(text) ? [{ index, level }] : []))
      .filter(({ index }) => !partIndexes.has(index));
    const levels = [...groupBy(headings, ({ level }) => level)].sort(([a], [b]) => a - b);
    const chapters = levels.find(([, group]) => this.divides(group, 1))?.[1];
    return chapters ? { chapters, parts } : null;
  }

  /** Lines that stand alone and look like titles. */
  private titles(parts: readonly Heading[]): Heading[] {
    const partIndexes = new Set(parts.map(({ index }) => index));
    const isTitle = ({ text }: Block) =>
      isTitleLike(text) &&
      !text.includes('\n') &&
      !/^(?:by |the end\W?$|finis\W?$|["“‘'[(—–])|[,:;]$/i.test(text) &&
      text.split(' ').length <= MAX_GUESSED_WORDS;
    const lines = this.blocks
      .map((_, index) => ({ index }))
      .filter((at) => !partIndexes.has(at.index) && !sectionOf(this.block(at).text));
    const listed = lines.filter((at) => this.listed.has(headingKey(this.block(at).text)));
    if (this.divides(listed, MIN_COUNTED_LENGTH)) return listed;
    const titles = lines.filter((at) => isTitle(this.block(at)));
    const opensText = ({ index }: Heading) =>
      lengthOf(this.blocks.slice(index + 1, index + 3)) > 0 &&
      !/^by /i.test(this.blocks[index + 1]?.text ?? '');
    const alike = [
      titles.filter((at) => this.block(at).setOff ?? at.index === 0),
      titles.filter((at) => isCapitals(this.block(at).text)),
      titles.filter((at) => !/[.!?]$/.test(this.block(at).text)),
    ].map((group) =>
      group.filter((at, i) => opensText(at) && group[i + 1]?.index !== at.index + 1),
    );
    const isSpeakers = (group: Heading[]) =>
      shareOf(group, (at) => /\.$/.test(this.block(at).text)) > 0.5 &&
      group.length > this.blocks.length / 4;
    return (
      alike.find((group) => !isSpeakers(group) && this.divides(group, MIN_GUESSED_LENGTH)) ?? []
    );
  }
}

/** `listed` holds the `headingKey` of each entry of the book's contents list. */
export function findOutline(blocks: readonly Block[], listed: ReadonlySet<string>): Outline {
  return new Search(blocks, listed).outline();
}
