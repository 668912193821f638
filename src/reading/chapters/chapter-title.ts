import { type Block, joinLines } from '../book/manuscript.js';
import { type Label, readLabel } from './label.js';
import { isTitleLike, undecorated } from './title-like.js';

export const headingText = ({ text }: Block) => joinLines(undecorated(text));

const isPlay = (label: Label) => label.kind === 'scene' || label.kind === 'act';

/** The chapter's name, where it stands on the line below the number. */
export function nameBelow(label: Label | null | undefined, body: readonly Block[]): string | null {
  const [first, second] = body;
  if (label?.name !== '' || isPlay(label) || !first || !second) return null;
  const name = headingText(first);
  return (first.level ?? isTitleLike(name)) && readLabel(name)?.name !== '' ? name : null;
}

export function titleOf(heading: string, label?: Label | null, part?: string): string {
  if (!label) return heading;
  if (label.name && !isPlay(label)) return label.name;
  const own = label.name ? heading : label.kind === 'bare' ? `Chapter ${label.text}` : label.text;
  return part ? `${part}, ${own}` : own;
}
