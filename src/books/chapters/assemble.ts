import type { BookChapter } from '../book.js';
import { type Block, hasWords, lengthOf, oneLine, textOf } from '../manuscript.js';
import { shareOf } from '../statistics.js';
import type { Heading, Outline } from './headings.js';
import { isTitleLike, type Label, readLabel, sectionOf, undecorated } from './label.js';

interface Section {
  readonly heading: string;
  readonly label?: Label;
  /** The heading of the volume, part or act that it stands in. */
  readonly part?: string;
  /** What stands between that heading and this one. */
  readonly lead: readonly Block[];
  readonly body: readonly Block[];
}

/** A title page has less than this, and no sentence. */
const MAX_TITLE_PAGE_LENGTH = 300;
/** A line under a bare number is the chapter's name only if most chapters have one. */
const MIN_NAMED_SHARE = 0.7;

const headingText = ({ text }: Block) => oneLine(undecorated(text) || text);

function cut(blocks: readonly Block[], { chapters, parts }: Outline): Section[] {
  const isPart = new Set(parts);
  const headings: Heading[] = [...chapters, ...parts].sort((a, b) => a.index - b.index);
  const sections: Section[] = [];
  let part: string | undefined;
  let lead: Block[] = [];
  headings.forEach((at, i) => {
    const next = headings[i + 1];
    const heading = headingText(blocks[at.index] as Block);
    const body = blocks.slice(at.index + 1, next?.index);
    const isOnlyNamed = body.length <= 1 && body.every(({ text }) => isTitleLike(text));
    if (isPart.has(at) && next && (isOnlyNamed || !isPart.has(next))) {
      part = at.label?.text ?? heading;
      if (!isOnlyNamed) lead = lead.concat(body);
      return;
    }
    sections.push(
      isPart.has(at) ? { heading, lead, body } : { heading, label: at.label, part, lead, body },
    );
    lead = [];
  });
  return sections;
}

/** An epilogue or an appendix is a chapter of its own, after the last that the book counts. */
function splitEndings(last: Section): Section[] {
  const starts = last.body.flatMap((block, index) => {
    const kind = index > 0 && index < last.body.length - 1 ? sectionOf(block.text) : null;
    return kind === 'ending' || (kind && (block.level ?? block.setOff)) ? [index] : [];
  });
  return [
    { ...last, body: last.body.slice(0, starts[0]) },
    ...starts.map((start, i) => ({
      heading: headingText(last.body[start] as Block),
      lead: [],
      body: last.body.slice(start + 1, starts[i + 1]),
    })),
  ];
}

function nameBelow({ label, body }: Section): string | null {
  const [first] = body;
  if (label?.name !== '' || !first || body.length < 2) return null;
  if (label.kind === 'scene' || label.kind === 'act') return null;
  const name = headingText(first);
  const isName = first.level ?? (isTitleLike(name) && readLabel(name)?.name !== '');
  return isName ? name : null;
}

function titleOf({ heading, label, part }: Section, restarts: boolean): string {
  if (!label) return heading;
  const isPlay = label.kind === 'scene' || label.kind === 'act';
  if (label.name && !isPlay) return label.name;
  const own = label.name ? heading : label.kind === 'bare' ? `Chapter ${label.text}` : label.text;
  return part && (restarts || isPlay) ? `${part}, ${own}` : own;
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

function frontMatter(blocks: readonly Block[]): BookChapter[] {
  const isSentence = ({ text }: Block) => /[.!?…。]\W{0,2}$/.test(text) && !isTitleLike(text);
  const sections = blocks.filter(({ text }) => sectionOf(text) === 'front');
  const isTitlePage =
    sections.length === 0 && lengthOf(blocks) <= MAX_TITLE_PAGE_LENGTH && !blocks.some(isSentence);
  if (isTitlePage || !blocks.some(hasWords)) return [];
  const [only] = sections.length === 1 ? sections : [];
  const start = only ? blocks.indexOf(only) : -1;
  const rest = blocks.slice(start + 1);
  if (
    only &&
    !only.text.includes('\n') &&
    /^pro|^pre/i.test(headingText(only)) &&
    rest.length > 0
  ) {
    if (frontMatter(blocks.slice(0, start)).length === 0) {
      return [{ number: 0, title: headingText(only), text: textOf(rest) }];
    }
  }
  return [{ number: 0, title: 'Front matter', text: textOf(blocks) }];
}

/** Cuts the blocks at the outline's headings, of which there must be at least one. */
export function assembleChapters(blocks: readonly Block[], outline: Outline): BookChapter[] {
  const [first, ...others] = outline.chapters;
  if (first?.label?.number === 0 && others.length > 0) {
    const parts = outline.parts.filter(({ index }) => index > first.index);
    return assembleChapters(blocks, { chapters: others, parts });
  }
  const counted = cut(blocks, outline);
  const last = counted.pop();
  const sections = last ? [...counted, ...splitEndings(last)] : [];
  const unnamed = sections.filter(({ label }) => label?.name === '');
  const areNamedBelow = shareOf(unnamed, nameBelow) >= MIN_NAMED_SHARE;
  const restarts = sections.filter(({ label }) => label?.number === 1).length > 1;
  const numbers = numbersOf(sections);
  const start = Math.min(first?.index ?? 0, outline.parts[0]?.index ?? Infinity);
  return [
    ...frontMatter(blocks.slice(0, start)),
    ...sections.map((section, i) => {
      const name = areNamedBelow || section.body[0]?.level ? nameBelow(section) : null;
      return {
        number: numbers[i] as number,
        title: name ?? titleOf(section, restarts),
        text: textOf([...section.lead, ...section.body.slice(name ? 1 : 0)]),
      };
    }),
  ];
}
