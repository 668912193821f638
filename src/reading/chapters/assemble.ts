import type { BookChapter } from '../book/book.js';
import { type Block, hasWords, textOf } from '../book/manuscript.js';
import { noticeOf } from '../book/notices.js';
import { quantile, shareOf } from '../book/statistics.js';
import { headingText, nameBelow, titleOf } from './chapter-title.js';
import { isTitlePage, type Heading, type Outline } from './heading.js';
import type { Label } from './label.js';
import { sectionOf } from './sections.js';
import { hasProse, isTitleLike, undecorated } from './title-like.js';

interface Section {
  readonly heading: string;
  readonly level?: number;
  readonly label?: Label | null;
  /** The volume, part or act that it stands in. */
  readonly part?: string;
  /** What stands between that part's heading and its own. */
  readonly lead: readonly Block[];
  readonly body: readonly Block[];
}

/** A line under a bare number is the chapter's name only if most chapters have one. */
const MIN_NAMED_SHARE = 0.7;
const MAX_RUN_IN_NAME = 60;

/** Without the rules and rows of stars at either end. */
function trimmed(blocks: readonly Block[]): Block[] {
  const isText = (block: Block) => undecorated(block.text) !== '';
  return blocks.slice(Math.max(0, blocks.findIndex(isText)), blocks.findLastIndex(isText) + 1);
}

function cut(blocks: readonly Block[], { chapters, parts }: Outline): Section[] {
  const isPart = new Set(parts);
  const headings = [...chapters, ...parts].sort((a, b) => a.index - b.index);
  const sections: Section[] = [];
  let part: string | undefined;
  let lead: Block[] = [];
  headings.forEach((at, i) => {
    const next = headings[i + 1];
    const heading = headingText(at.block);
    const body = trimmed(blocks.slice(at.index + 1, next?.index));
    const isOnlyNamed = body.length <= 1 && body.every(({ text }) => isTitleLike(text));
    if (isPart.has(at) && next && (isOnlyNamed || !isPart.has(next))) {
      part = at.label?.text ?? heading;
      if (!isOnlyNamed) lead = body;
      return;
    }
    sections.push({
      heading,
      level: at.block.level,
      lead,
      body,
      ...(!isPart.has(at) && { label: at.label, part }),
    });
    lead = [];
  });
  return sections;
}

/** An epilogue is a chapter of its own, after the last that the book counts. */
function splitEndings(last: Section): Section[] {
  const starts = last.body.flatMap(({ text, level, setOff }, index) => {
    if (index === 0 || index === last.body.length - 1) return [];
    const kind = sectionOf(text);
    const isPeer = level !== undefined && level === last.level && last.label;
    const opens = kind ? kind === 'ending' || (kind !== 'appendix' && (level ?? setOff)) : isPeer;
    return opens ? [index] : [];
  });
  return [
    { ...last, body: trimmed(last.body.slice(0, starts[0])) },
    ...starts.map((start, i) => ({
      heading: headingText(last.body[start] as Block),
      lead: [],
      body: trimmed(last.body.slice(start + 1, starts[i + 1])),
    })),
  ];
}

/** Follows the book's own count where that rises, and runs on where it starts again or slips. */
function numbersOf(sections: readonly Section[]): number[] {
  let [last, offset] = [0, 0];
  return sections.map(({ label }, i) => {
    const own = label?.number ?? NaN;
    if (own === 1) offset = last;
    const next = sections[i + 1]?.label?.number;
    const isConfirmed = next == null || next > own || (next === 1 && own + offset === last + 2);
    last = isConfirmed && own + offset > last ? own + offset : last + 1;
    return last;
  });
}

/** "Volume XII" of someone's works may stand on the title page, above the book's own first part. */
function partsOfStory(parts: readonly Heading[], first: Heading): readonly Heading[] {
  const opening = parts.findLastIndex(
    ({ index, label }) => index < first.index && label?.kind === 'part' && label.number === 1,
  );
  return parts.slice(Math.max(0, opening));
}

/** Prose between "Volume I" and the first chapter. An epigraph, or an act's setting, goes with the chapter. */
function isPreface(first?: Section, part?: Heading): boolean {
  return /^vol/.test(part?.label?.series ?? '') && !!first?.lead.some(({ text }) => hasProse(text));
}

/** A heading that ran into its first paragraph shows by its sentences, where the others have short names. */
function isRunIn(name: string, usualLength: number): boolean {
  return name.length > Math.max(MAX_RUN_IN_NAME, usualLength * 3) && hasProse(name);
}

function frontMatter(blocks: readonly Block[]): BookChapter[] {
  if (isTitlePage(blocks) || !blocks.some(hasWords)) return [];
  const [only, another] = blocks.filter(({ text }) => sectionOf(text) === 'front');
  const start = only ? blocks.indexOf(only) : 0;
  const body = trimmed(blocks.slice(start + 1));
  const isPrologue = only && !another && /^pr[eo]/i.test(headingText(only)) && body.length > 0;
  return isPrologue && isTitlePage(blocks.slice(0, start))
    ? [{ number: 0, title: headingText(only), text: textOf(body) }]
    : [{ number: 0, title: 'Front matter', text: textOf(trimmed(blocks)) }];
}

function skipped(numbers: readonly number[]): string[] {
  return numbers.flatMap((number, i) => {
    const from = (numbers[i - 1] ?? 0) + 1;
    return number === from ? [] : [number === from + 1 ? `${from}` : `${from} to ${number - 1}`];
  });
}

/** Cuts the blocks at the outline's headings, of which there must be at least one. */
export function assembleChapters(
  blocks: readonly Block[],
  outline: Outline,
): { chapters: BookChapter[]; notices: string[] } {
  const [first, second] = outline.chapters;
  const headings = outline.chapters.slice(first?.label?.number === 0 && second ? 1 : 0);
  const parts = partsOfStory(outline.parts, headings[0] as Heading);
  const counted = cut(blocks, { chapters: headings, parts });
  const [last, ...endings] = splitEndings(counted.pop() as Section);
  const imprint = new Set(endings.filter(({ heading }) => sectionOf(heading) === 'imprint'));
  const sections = [...counted, last as Section, ...endings].filter(
    (section) => !imprint.has(section),
  );

  const start = Math.min(headings[0]?.index ?? 0, parts[0]?.index ?? Infinity);
  const preface = isPreface(sections[0], parts[0]) ? sections[0]!.lead : [];
  const unnamed = sections.filter(({ label }) => label?.name === '');
  const areNamedBelow =
    shareOf(unnamed, ({ label, body }) => nameBelow(label, body)) >= MIN_NAMED_SHARE;
  const restarts = sections.filter(({ label }) => label?.number === 1).length > 1;
  const numbers = numbersOf(sections);
  const usualName = quantile(
    sections.map(({ label }) => label?.name.length ?? 0),
    0.4,
  );
  const chapters = sections.map(({ heading, label, part, lead, body }, i) => {
    const number = numbers[i] as number;
    const name = areNamedBelow || body[0]?.level ? nameBelow(label, body) : null;
    const runIn = label && isRunIn(label.name, usualName) ? [{ text: label.name }] : [];
    const own = label && runIn.length > 0 ? { ...label, name: '' } : label;
    const title = name ?? titleOf(heading, own, restarts ? part : undefined);
    const text = textOf([
      ...(lead === preface ? [] : lead),
      ...runIn,
      ...trimmed(body.slice(name ? 1 : 0)),
    ]);
    return { number, title: title || `Chapter ${number}`, text };
  });
  const empty = chapters.filter(({ text }) => text === '');
  return {
    chapters: [
      ...frontMatter([...blocks.slice(0, start), ...preface]),
      ...chapters.filter(({ text }) => text !== ''),
    ],
    notices: [
      ...noticeOf("The book's count skips chapter", skipped(numbers)),
      ...noticeOf(
        'Left out, having no text',
        empty.map(({ title }) => `"${title}"`),
      ),
      ...noticeOf(
        'Left out, as no part of the story',
        [...imprint].map(({ heading }) => `"${heading}"`),
      ),
    ],
  };
}
