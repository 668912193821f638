import { StoryGraphError } from '../domain/errors.js';
import type { NamedFile } from '../domain/files/text-file.js';
import type { Draft, Problem } from '../domain/writes/draft.js';
import { digest } from '../platform/digest.js';
import { isArchive } from './archive/format.js';
import { planRestore } from './archive/plan-restore.js';
import { readArchive } from './archive/read-archive.js';
import { type ImportFile, unpacked } from './import-file.js';
import type { InteractionRow } from './tables/interaction-row.js';
import { planTables } from './tables/plan-tables.js';
import { readTables } from './tables/read-tables.js';
import { emptySheet, located, type Placed, problemAt, type Sheet } from './tables/sheet.js';
import type { SubjectRow } from './tables/subject-row.js';

/** More would bury the first, and most often share their cause. */
const MAX_TOLD = 100;

interface PreparedImport {
  /** Returns the notices. */
  readonly plan: (draft: Draft) => string[];
  /** Puts the plan's problems in terms of files and lines. */
  readonly explain: (problems: readonly Problem[]) => Problem[];
}

type Row = InteractionRow | SubjectRow;
type CheckRow = (row: Row) => readonly Problem[];

function firstByLine(problems: readonly Problem[]): Problem[] {
  const order = ({ path }: Problem, part: number) => Number(path[part] ?? 0);
  const sorted = problems.toSorted(
    (a, b) => order(a, 1) - order(b, 1) || order(a, 2) - order(b, 2),
  );
  const untold = sorted.splice(MAX_TOLD);
  return untold[0] ? [...sorted, { ...untold[0], message: `And ${untold.length} more.` }] : sorted;
}

async function prepareRestore(file: ImportFile, fileCount: number): Promise<PreparedImport> {
  if (fileCount > 1) {
    const message = `${file.filename} holds a whole story. Import it by itself.`;
    throw new StoryGraphError('INVALID_INPUT', message);
  }
  const entries = await readArchive(file);
  const plan = (draft: Draft) => {
    planRestore(draft, file.filename, entries);
    return [];
  };
  return { plan, explain: firstByLine };
}

/** The sound rows are planned even beside bad ones, so that every problem is told at once. */
function prepareTables(read: Sheet, contentDigest: string, checkRow: CheckRow): PreparedImport {
  const isSound = (row: Placed<Row>) => {
    const problems = checkRow(row);
    for (const problem of problems) read.problems.push(problemAt(row.place, problem));
    return problems.length === 0;
  };
  const subjects = read.subjects.filter(isSound);
  const sheet = { ...read, subjects, interactions: read.interactions.filter(isSound) };
  return {
    plan(draft) {
      for (const { path, code, message } of sheet.problems)
        draft.problems.push({ path, code, message });
      return planTables(draft, sheet, contentDigest)
        ? [...sheet.notices].slice(0, MAX_TOLD)
        : ['The story already has these rows, so nothing was added.'];
    },
    explain: (problems) => firstByLine(problems.map((problem) => located(sheet, problem))),
  };
}

/** Reads the files before the story is locked. A file that cannot be read at all is the one problem. */
export async function prepareImport<Given>(
  files: readonly Given[],
  fileOf: (given: Given) => NamedFile,
  checkRow: CheckRow,
): Promise<PreparedImport | { problems: Problem[] }> {
  const sheet = emptySheet();
  const digests: string[] = [];
  for (const [index, given] of files.entries()) {
    try {
      const file = await unpacked(fileOf(given));
      if (isArchive(file.bytes)) return await prepareRestore(file, files.length);
      await readTables(sheet, file, index);
      digests.push(digest(file.bytes));
    } catch (error) {
      if (!(error instanceof StoryGraphError)) throw error;
      return { problems: [{ code: error.code, message: error.message, path: ['files', index] }] };
    }
  }
  return prepareTables(sheet, digest(digests.sort().join()), checkRow);
}
