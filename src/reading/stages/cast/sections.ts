import { groupBy } from '../../../platform/collections.js';
import { maxBy } from '../../doc/collections.js';
import type { Person } from '../../doc/person.js';
import { beside, type Paragraph, type Text } from '../../doc/text.js';
import { fold } from '../../doc/words.js';
import { isPunctuation } from '../../english/grammar.js';
import { namedInHeading, LONGEST_HEADING, DOCUMENT } from '../../english/headings.js';
import { parseName } from '../../english/names.js';
import { titleOf } from '../../english/titles.js';

const FAREWELL = /^(?:Yours?|Ever|Love|affectionate(?:ly)?|sincerely|faithfully)$/;

export interface Section {
  readonly paragraphs: Paragraph[];
  /** Whom its heading names as the writer. */
  readonly author: Person | undefined;
}

/** Chapters, cut again at headings such as "Ann's diary". */
export function splitSections(
  { paragraphs, chapterTitles }: Text,
  people: readonly Person[],
): Section[] {
  const sections: Section[] = [];
  for (const [chapter, own] of groupBy(paragraphs, ({ chapter }) => chapter)) {
    sections.push({
      paragraphs: [],
      author: namedByTitle(chapterTitles.get(chapter) ?? '', people),
    });
    for (const paragraph of own) {
      const author = namedInHeading(paragraph)[0]?.person;
      if (author) sections.push({ paragraphs: [], author });
      else sections.at(-1)?.paragraphs.push(paragraph);
    }
  }
  return sections
    .filter((section) => section.paragraphs.length > 0)
    .map(({ paragraphs, author }) => ({ paragraphs, author: author ?? signerOf(paragraphs) }));
}

/** The name that ends a letter, after words such as "Your loving sister". */
function signerOf(paragraphs: readonly Paragraph[]): Person | undefined {
  const last = paragraphs.at(-1) as Paragraph;
  const ending = paragraphs
    .slice(-2)
    .flatMap(({ tokens }) => tokens)
    .slice(-LONGEST_HEADING);
  const name = ending.findLast((token) => !isPunctuation(token));
  const standsAlone = name && isPunctuation(beside(name, -1)) && last.speeches.length === 0;
  return standsAlone && ending.some(({ text }) => FAREWELL.test(text)) ? name.person : undefined;
}

function namedByTitle(title: string, people: readonly Person[]): Person | undefined {
  const named = DOCUMENT.test(title)
    ? (/\b(?:by|from) (?:the )?([^:;,]+?)(?: to |[:;,]|$)/i.exec(title) ??
        /^(?:the )?([^:;,]+?)['’]s\b/i.exec(title))?.[1]
    : title
        .split(/(?<!\b(?:Mrs?|Ms|Dr))[:.—–]\s/i)
        .at(-1)
        ?.replace(/^from | to .*/gi, '');
  if (!named?.trim()) return undefined;
  const { key } = parseName(named);
  const rank = titleOf(fold(named.trim()));
  const bearers = people.filter(({ names, titles }) =>
    rank ? titles.has(rank) : names.some(({ name }) => parseName(name).key === key),
  );
  return maxBy(bearers, ({ mentions }) => mentions.length);
}
