import type { Paragraph, Text, Token } from '../doc/text.js';
import { isShouted } from '../doc/words.js';

/** One line of a play's list of characters. */
export interface CastEntry {
  readonly name: Token;
  readonly description: readonly Token[];
}

const HEADING = /dramatis|characters|persons|cast\b/i;
const LONGEST_DESCRIPTION = 25;

/** The entries in a play's front matter, after any heading such as "Characters". */
export function castList({ paragraphs, isPlay }: Text): CastEntry[] {
  if (!isPlay) return [];
  const opening = paragraphs.filter(({ chapter }) => chapter === 0);
  const heading = opening.findLastIndex(
    ({ source, start, end }) => end - start < 40 && HEADING.test(source.slice(start, end)),
  );
  return opening.slice(heading + 1).flatMap(entriesOf);
}

function entriesOf({ tokens, source }: Paragraph): CastEntry[] {
  const entries: { name: Token; description: Token[] }[] = [];
  tokens.forEach((token, i) => {
    const opensLine = i === 0 || source.slice(tokens[i - 1]?.end, token.start).includes('\n');
    const open = entries.at(-1);
    const isAside = tokens[i - 1]?.word === '(';
    if (token.name && (opensLine || (isShouted(token.text) && !isAside))) {
      entries.push({ name: token, description: [] });
    } else if (open && open.description.at(-1)?.word !== '.') open.description.push(token);
  });
  return entries.filter(({ description }) => description.length <= LONGEST_DESCRIPTION);
}
