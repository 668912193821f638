import { StoryGraphError } from '../../domain/errors.js';
import { entriesOfType } from '../../domain/ledger/entries.js';
import { emptyLedger, type Ledger } from '../../domain/ledger/ledger.js';
import type { RedraftReport } from '../../domain/ledger/reading-entries.js';
import type { Interaction } from '../../domain/ledger/records.js';
import { renumberChapter } from '../../domain/ledger/renumber.js';
import type { Ledgers } from '../../stories/ledgers.js';
import type { ReaderTask } from '../readers/local/read-in-worker.js';
import { fixedCast, keysOfCast } from '../record/record-cast.js';
import { alignChapters, type Alignment, makeRoomAt } from '../record/redraft/align-chapters.js';
import { recordRedraft } from '../record/redraft/record-redraft.js';
import { reportRedraft } from '../record/redraft/report.js';
import { readingDigest } from './read-book.js';
import {
  type ChapterPlace,
  commitOrFail,
  countChapters,
  ledgerAt,
  type Reader,
  type ReadJob,
  textChanged,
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

/** The new text is one commit, so no reader sees half of each draft. */
async function commitRedraft(
  ledgers: Ledgers,
  job: ReadJob,
  reader: Reader,
  ledger: Ledger,
): Promise<{ report: RedraftReport; lost: Interaction[] }> {
  const {
    id,
    story,
    state: { filename, options },
  } = job;
  const placed = options.chapter && placeChapter(ledger, options.chapter);
  const known = fixedCast(ledger, options.cast);
  const { book, reading } = await reader.read({ known, asChapter: placed?.asChapter });
  await job.report({ notices: book.notices });
  return commitOrFail(ledgers, story, { createsStory: true }, (draft) => {
    if (textOf(draft.ledger) !== textOf(ledger)) throw textChanged();
    const lost = recordRedraft(draft, {
      book,
      reading,
      keys: keysOfCast(story, reading, known),
      alignment:
        placed?.alignment ??
        alignChapters(
          [...ledger.chapters.values()],
          book.chapters,
          draft.ledger.extent.lastChapter ?? 0,
        ),
      rereads: (wasRead) => !placed && (!wasRead || options.cast !== undefined),
      awaitsModel: reader.readStored !== undefined,
    });
    const report = reportRedraft(draft.base, draft.ledger, lost);
    if (draft.ledger !== draft.base)
      draft.add([
        { type: 'book', filename, fileDigest: readingDigest(job.file, options), job: id, report },
      ]);
    return { report, lost };
  });
}

/** Reads a new draft or one chapter into a story. */
export async function readRedraft(ledgers: Ledgers, job: ReadJob, reader: Reader): Promise<void> {
  const { story } = job;
  const before = (await ledgers.read(story)) ?? emptyLedger(story, '');
  const committed = entriesOfType(before.entries.all, 'book').find(
    (entry) => entry.job === job.id,
  )?.report;
  const { report, lost } =
    committed || job.state.isStored
      ? { report: committed, lost: [] }
      : await commitRedraft(ledgers, job, reader, before);
  const { baseRevision = before.entries.length } = job.state;
  await job.report({ baseRevision });
  await reader.readStored?.();
  const after = (await ledgers.read(story)) ?? before;
  await job.report({
    redraft: reader.readStored ? reportRedraft(ledgerAt(after, baseRevision), after, lost) : report,
    chaptersDone: countChapters(after.chapters.values()),
  });
}
