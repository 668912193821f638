import { StoryGraphError } from '../../../domain/errors.js';
import { caveatOf, counted } from '../../../domain/wording.js';
import type { CommonOptions } from '../common-options.js';
import { parsePlotFile } from '../plot-file/plot-file.js';
import { type Remark, remarksOf, TRY_PLOT } from '../plot-file/remarks.js';
import { Session } from '../session.js';
import { print, printJson } from '../terminal.js';
import { readTextFile } from '../user-files.js';

export interface CheckOptions extends CommonOptions {
  readonly story?: string;
  readonly json?: boolean;
}

function printRemarks(
  where: string,
  remarks: readonly Remark[],
  skipped: readonly string[] | undefined,
): void {
  for (const { line, severity, message, code, passages = [] } of remarks) {
    print(`${where}${line ? `:${line}` : ''}: ${severity}: ${message} [${code}]`);
    for (const { quote, chapter, ...marks } of passages) {
      const caveat = caveatOf(marks);
      print(
        `    ${chapter ? `Chapter ${chapter.number}` : 'Quote'}${caveat && ` (${caveat})`}: ${quote.replace(/\s+/g, ' ')}`,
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
    const { tryPlot: trial } = await session.ask(TRY_PLOT, { input: { story, ...file?.input } });
    const [remarks, skipped] = [remarksOf(trial, file), trial.story?.plotCheck.skipped];
    if (json) printJson({ problems: remarks, skipped });
    else printRemarks(path ?? story!, remarks, skipped);
    if (remarks.some(({ severity }) => severity === 'error')) process.exitCode = 1;
  });
}
