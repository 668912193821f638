import type { Block } from '../book/manuscript.js';
import { headingText, nameBelow, titleOf } from './chapter-title.js';
import { readLabel } from './label.js';
import { sectionOf } from './sections.js';
import { isTitleLike } from './title-like.js';

const MAX_TITLE_WORDS = 12;

/** A line that can only be a title: it is no speech, no speaker's label and no salutation. */
export function isPlainTitle(block: Block): boolean {
  const text = headingText(block);
  return (
    isTitleLike(text) &&
    !block.text.includes('\n') &&
    !/^["“‘'[(—–]|[.,:;!?]$/.test(text) &&
    text.split(' ').length <= MAX_TITLE_WORDS
  );
}

export function opensWithHeading([first, second]: readonly Block[]): boolean {
  if (!first) return false;
  if (first.level ?? readLabel(first.text)?.kind === 'chapter') return true;
  return !!second && (!!(readLabel(first.text) ?? sectionOf(first.text)) || isPlainTitle(first));
}

/** Parts one chapter's heading, with any name on the line below, from its text. */
export function takeHeading(blocks: readonly Block[]): {
  title: string | null;
  body: readonly Block[];
} {
  const [first, ...body] = blocks;
  if (!first || !opensWithHeading(blocks)) return { title: null, body: blocks };
  const label = readLabel(first.text);
  const [below] = body;
  const name = below && (below.level ?? isPlainTitle(below)) ? nameBelow(label, body) : null;
  if (name) return { title: name, body: body.slice(1) };
  return {
    title: titleOf(headingText(first), label?.kind === 'other' ? null : label) || null,
    body,
  };
}
