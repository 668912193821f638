import { entriesOfType } from '../../domain/ledger/entries.js';
import { emptyLedger, type Ledger } from '../../domain/ledger/ledger.js';
import type { Interaction } from '../../domain/ledger/records.js';
import type { Ledgers } from '../../stories/ledgers.js';
import { fixedCast, keysOfCast } from '../record/record-cast.js';
import { closeRevision } from '../record/redraft/close-revision.js';
import { recordRedraft } from '../record/redraft/record-redraft.js';
import { reportRedraft } from '../record/redraft/report.js';
import { placeText } from './place-text.js';
import { readingDigest } from './read-book.js';
import {
  commitOrFail,
  countChapters,
  ledgerAt,
  type Reader,
  type ReadJob,
  textChanged,
} from './read-job.js';

const textOf = ({ chapters }: Ledger) =>
  JSON.stringify([...chapters.values()].map(({ number, text }) => [number, text]));

/** The new text is one commit, so no reader sees half of each draft. Returns those whose quotes are gone. */
async function commitRedraft(
  ledgers: Ledgers,
  job: ReadJob,
  reader: Reader,
  ledger: Ledger,
): Promise<Interaction[]> {
  const { id, story, state } = job;
  const { filename, options } = state;
  const fileDigest = readingDigest(job.file, options);
  // A paste that is sent twice must not add two chapters.
  if (!options.revise && ledger.book?.fileDigest === fileDigest) return [];
  const placing = await placeText(ledger, state, reader);
  const known = fixedCast(ledger, options.cast);
  const { book, reading } = await reader.read({ known, ...placing.task });
  await job.report({ notices: book.notices });
  const awaitsModel = reader.readStored !== undefined;
  return commitOrFail(ledgers, story, { createsStory: true }, (draft) => {
    if (textOf(draft.ledger) !== textOf(ledger)) throw textChanged();
    const revision = placing.revisionOf(book, draft.ledger);
    const lost = recordRedraft(draft, {
      book,
      reading,
      keys: keysOfCast(story, reading, known),
      alignment: revision.alignment,
      rereads: (wasRead) => !options.chapter && (!wasRead || options.cast !== undefined),
      awaitsModel,
    });
    if (draft.ledger === draft.base) return lost;
    const report = reportRedraft(draft.base, draft.ledger, lost);
    const file = { filename, fileDigest, job: id, report };
    closeRevision(draft, { ...revision, file, ...(awaitsModel && { awaitsModel }) });
    return lost;
  });
}

/** What the job has already written, which it must not write again. */
function committedBy({ entries }: Ledger, job: string) {
  const file = entriesOfType(entries.all, 'book').find((entry) => entry.job === job);
  const next = file && entries.at(entries.all.indexOf(file) + 1);
  return { report: file?.report, correction: next?.type === 'revision' ? next.id : undefined };
}

/** Reads a new draft, one chapter or the next book into a story. */
export async function readRedraft(ledgers: Ledgers, job: ReadJob, reader: Reader): Promise<void> {
  const { story } = job;
  const before = (await ledgers.read(story)) ?? emptyLedger(story, '');
  const isCommitted = job.state.isStored || committedBy(before, job.id).report;
  const lost = isCommitted ? [] : await commitRedraft(ledgers, job, reader, before);
  const { baseRevision = before.entries.length } = job.state;
  await job.report({ baseRevision });
  await reader.readStored?.();
  const after = (await ledgers.read(story)) ?? before;
  const { report = reportRedraft(after, after, []), correction } = committedBy(after, job.id);
  const firstChapter = (job.state.options.append && after.series.at(-1)?.firstChapter) || 0;
  await job.report({
    redraft: reader.readStored ? reportRedraft(ledgerAt(after, baseRevision), after, lost) : report,
    correction,
    chaptersDone: countChapters(
      [...after.chapters.values()].filter(({ number }) => number >= firstChapter),
    ),
  });
}
