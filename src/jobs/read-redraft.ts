import { StoryGraphError } from '../domain/errors.js';
import { entriesOfType } from '../domain/ledger/entries.js';
import { emptyLedger, type Ledger } from '../domain/ledger/ledger.js';
import { renumberChapter } from '../domain/ledger/renumber.js';
import type { ReaderTask } from '../reader/read-in-worker.js';
import { fixedCast, keysOfCast } from '../reader/record-cast.js';
import { alignChapters, type Alignment, makeRoomAt } from '../reader/redraft/align-chapters.js';
import { recordRedraft } from '../reader/redraft/record-redraft.js';
import type { Ledgers } from '../service/ledgers.js';
import { readingDigest } from './read-book.js';
import {
  type ChapterPlace,
  commitOrFail,
  countChapters,
  readFor,
  type ReadJob,
} from './read-job.js';

const lastWithText = ({ chapters }: Ledger) => Math.max(0, ...chapters.keys());

export function checkChapterFits(
  ledger: Ledger | undefined,
  { number, insert }: ChapterPlace,
): void {
  const last = ledger?.extent.lastChapter ?? 0;
  if (number === undefined || (number <= last + 1 && (number > 0 || !insert))) return;
  throw new StoryGraphError(
    'CHAPTER_GAP',
    `The story has ${last} chapters, so there is no place for a new chapter ${number}. Choose 1 to ${last + 1}.`,
  );
}

function placeChapter(
  ledger: Ledger,
  place: ChapterPlace,
): { alignment: Alignment; asChapter: ReaderTask['asChapter'] } {
  checkChapterFits(ledger, place);
  const { number = lastWithText(ledger) + 1, insert, title } = place;
  const alignment = makeRoomAt(number, insert ? (ledger.extent.lastChapter ?? 0) : -1);
  const among = [...ledger.chapters.values()]
    .map((chapter) => renumberChapter(chapter, alignment.moves))
    .map((chapter) => ({
      number: chapter.number,
      title: chapter.title ?? `Chapter ${chapter.number}`,
      text: chapter.text,
    }));
  const fallbackTitle =
    among.find((chapter) => chapter.number === number)?.title ?? `Chapter ${number}`;
  return {
    alignment,
    asChapter: {
      number,
      title,
      fallbackTitle,
      among: among.filter((chapter) => chapter.number !== number),
    },
  };
}

const textOf = ({ chapters }: Ledger) =>
  JSON.stringify([...chapters.values()].map(({ number, text }) => [number, text]));

/** Reads a new draft or one chapter into a story. It is one commit, so no reader sees half of each. */
export async function readRedraft(ledgers: Ledgers, job: ReadJob): Promise<void> {
  const {
    id,
    story,
    state: { filename, options },
  } = job;
  const ledger = (await ledgers.read(story)) ?? emptyLedger(story, '');
  const committed = entriesOfType(ledger.entries, 'book').find((entry) => entry.job === id);
  if (committed)
    return job.report({ redraft: committed.report, chaptersDone: job.state.chaptersTotal });

  const placed = options.chapter && placeChapter(ledger, options.chapter);
  const known = fixedCast(ledger, options.cast);
  const { book, reading } = await readFor(job, { known, asChapter: placed?.asChapter });
  const redraft = await commitOrFail(ledgers, story, { createsStory: true }, (draft) => {
    if (textOf(draft.ledger) !== textOf(ledger))
      throw new StoryGraphError(
        'STORY_HAS_BOOK',
        "The story's text changed while this was being read. Read it again.",
      );
    const report = recordRedraft(draft, {
      book,
      reading,
      keys: keysOfCast(story, reading.cast, known),
      alignment:
        placed?.alignment ??
        alignChapters(
          [...ledger.chapters.values()],
          book.chapters,
          draft.ledger.extent.lastChapter ?? 0,
        ),
      rereads: (wasRead) => !placed && (!wasRead || options.cast !== undefined),
    });
    if (draft.ledger !== draft.base)
      draft.add([
        { type: 'book', filename, fileDigest: readingDigest(job.file, options), job: id, report },
      ]);
    return report;
  });
  await job.report({ redraft, chaptersDone: countChapters(book) });
}
