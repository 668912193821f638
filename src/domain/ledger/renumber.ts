import type { Evidence } from '../evidence/evidence.js';
import type { Moment } from '../time.js';
import { type ChapterEntry, type Entry, ERASED, type RevealedName } from './entries.js';
import type { RedraftEntry } from './reading-entries.js';

/** A title that only counts, such as "Chapter 3", counts anew. */
export function renumberChapter(chapter: ChapterEntry, moves: RedraftEntry['moves']): ChapterEntry {
  const number = moves[chapter.number];
  if (number === undefined) return chapter;
  return {
    ...chapter,
    number,
    title: chapter.title?.replace(
      new RegExp(`(?<=^chapter )${chapter.number}\\b`, 'i'),
      String(number),
    ),
  };
}

/** An earlier entry as it stands in the new draft's numbering. */
export function renumber(
  entry: Entry,
  { moves, dropped }: Pick<RedraftEntry, 'moves' | 'dropped'>,
): Entry {
  const moved = (chapter: number) => moves[chapter] ?? chapter;
  const placed = <T extends Moment | Evidence>(cited: T): T =>
    cited.chapter === undefined ? cited : { ...cited, chapter: moved(cited.chapter) };
  const revealed = <T extends object>(shown: T): T =>
    'revealedIn' in shown && typeof shown.revealedIn === 'number'
      ? { ...shown, revealedIn: moved(shown.revealedIn) }
      : shown;

  if (entry.type === 'chapter') {
    if (dropped.includes(entry.number)) return ERASED;
    return renumberChapter(entry, moves);
  }
  // By field, so that a new kind of entry moves with its chapters without a rule of its own.
  return {
    ...revealed(entry),
    ...('names' in entry && { names: entry.names.map<RevealedName>(revealed) }),
    ...('attributes' in entry && { attributes: entry.attributes?.map(revealed) }),
    ...(entry.type === 'subject' &&
      entry.description && { description: revealed(entry.description) }),
    ...('at' in entry && { at: placed(entry.at) }),
    ...('evidence' in entry && entry.evidence && { evidence: placed(entry.evidence) }),
    ...('chain' in entry &&
      entry.chain && {
        chain: entry.chain.map((link) => ({ ...link, evidence: placed(link.evidence) })),
      }),
  };
}
