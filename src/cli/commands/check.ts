import type { UserError } from '../../client/send.js';
import { StoryGraphError } from '../../domain/errors.js';
import { foldName } from '../../domain/names.js';
import { counted } from '../../domain/wording.js';
import type { CommonOptions } from '../common-options.js';
import { parsePlotFile, type PlotFile } from '../plot-file/plot-file.js';
import { Session } from '../session.js';
import { print, printJson } from '../terminal.js';
import { readTextFile } from '../user-files.js';

export interface CheckOptions extends CommonOptions {
  readonly story?: string;
  readonly json?: boolean;
}

interface Problem {
  code: string;
  message: string;
  characters: { name: string; aliases: string[] }[];
  actions: { key: string; verb: string }[];
  passages: { quote: string; verified: boolean; chapter: { number: number } | null }[];
}

interface Trial {
  userErrors: UserError[];
  warnings: UserError[];
  actions: { key: string }[];
  story: { plotCheck: { problems: Problem[]; warnings: Problem[]; skipped: string[] } } | null;
}

interface Remark extends Pick<Problem, 'code' | 'message'>, Partial<Pick<Problem, 'passages'>> {
  severity: 'error' | 'warning';
  line: number | undefined;
}

const TRY_PLOT = `
  query ($input: TryPlotInput!) {
    tryPlot(input: $input) {
      userErrors { code message path }
      warnings { code message path }
      actions { key }
      story { plotCheck { problems { ...problem } warnings { ...problem } skipped } }
    }
  }
  fragment problem on PlotProblem {
    code message characters { name aliases } actions { key verb } passages { quote verified chapter { number } }
  }`;

const MURDER_FIELD_OF_VERB: Record<string, string> = {
  FRAMED: 'framedSuspect',
  WITNESSED: 'witnesses',
  DISCOVERED: 'detective',
  ALLIED_WITH: 'accomplices',
};

/** The line of the first action concerned that the file has, else of the first character. */
function lineOf(
  file: PlotFile,
  trial: Trial,
  { actions, characters }: Problem,
): number | undefined {
  const actionPaths = actions.map(({ key, verb }) => {
    const index = trial.actions.findIndex((action) => action.key === key);
    return index < file.input.actions.length
      ? ['actions', index]
      : ['murder', MURDER_FIELD_OF_VERB[verb] ?? 'killer'];
  });
  const characterPaths = characters.map(({ name, aliases }) => [
    'characters',
    file.input.characters.findIndex((listed) =>
      [name, ...aliases].map(foldName).includes(foldName(listed.name)),
    ),
  ]);
  return [...actionPaths, ...characterPaths].map((path) => file.lineOf(path)).find(Boolean);
}

function remarksOf(trial: Trial, file: PlotFile | undefined): Remark[] {
  const ofInput = (severity: Remark['severity'], { code, message, path = [] }: UserError) => ({
    line: file?.lineOf(path),
    severity,
    code,
    message,
  });
  const ofPlot = (severity: Remark['severity'], problem: Problem) => ({
    line: file && lineOf(file, trial, problem),
    severity,
    code: problem.code,
    message: problem.message,
    passages: problem.passages,
  });
  const { problems = [], warnings = [] } = trial.story?.plotCheck ?? {};
  return [
    ...trial.userErrors.map((error) => ofInput('error', error)),
    ...problems.map((problem) => ofPlot('error', problem)),
    ...trial.warnings.map((warning) => ofInput('warning', warning)),
    ...warnings.map((warning) => ofPlot('warning', warning)),
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

function printRemarks(
  where: string,
  remarks: readonly Remark[],
  skipped: readonly string[] | undefined,
): void {
  for (const { line, severity, message, code, passages = [] } of remarks) {
    print(`${where}${line ? `:${line}` : ''}: ${severity}: ${message} [${code}]`);
    for (const { quote, verified, chapter } of passages) {
      print(
        `    ${chapter ? `Chapter ${chapter.number}` : 'Quote'}${verified ? '' : ' (unverified)'}: ${quote.replace(/\s+/g, ' ')}`,
      );
    }
  }
  const counts = ['error', 'warning'].map((kind) =>
    counted(remarks.filter(({ severity }) => severity === kind).length, kind),
  );
  print(
    `${remarks.length > 0 ? '\n' : ''}${counts.join(', ')}.${skipped ? '' : ' The plot was not checked.'}`,
  );
  if (skipped?.length) print(`Skipped, with nothing to check: ${skipped.join(', ')}.`);
}

export async function check(path: string | undefined, options: CheckOptions): Promise<void> {
  const { story, json } = options;
  if (path === undefined && story === undefined)
    throw new StoryGraphError('INVALID_INPUT', 'Give a plot file, --story ID, or both.');
  const file = path === undefined ? undefined : parsePlotFile(path, await readTextFile(path));
  await Session.run(options, async (session) => {
    const { tryPlot: trial } = await session.ask<{ tryPlot: Trial }>(TRY_PLOT, {
      input: { story, ...file?.input },
    });
    const [remarks, skipped] = [remarksOf(trial, file), trial.story?.plotCheck.skipped];
    if (json) printJson({ problems: remarks, skipped });
    else printRemarks(path ?? story!, remarks, skipped);
    if (remarks.some(({ severity }) => severity === 'error')) process.exitCode = 1;
  });
}
