import { StoryGraphError } from '../../domain/errors.js';
import { VERSION } from '../../platform/version.js';
import { addCommonOptions } from './common-options.js';
import { printable } from './terminal.js';
import { addCheck } from './usage/check.js';
import { Command } from './usage/command.js';
import { addCorrections } from './usage/corrections.js';
import { addExport } from './usage/export.js';
import { addImport } from './usage/import.js';
import { addKey } from './usage/key.js';
import { addMcp } from './usage/mcp.js';
import { addQuery } from './usage/query.js';
import { addQuestions } from './usage/questions.js';
import { addRead } from './usage/read.js';
import { addReembed } from './usage/reembed.js';
import { addReport } from './usage/report.js';
import { addServe } from './usage/serve.js';
import { addVerify } from './usage/verify.js';

/** Each command is imported when it runs, so that `--help` loads no model, driver or server. */
export function buildProgram(): Command {
  const program = new Command('storygraph')
    .description('Who is what to whom in a story, how that changed, and which passage proves it.')
    .version(VERSION)
    .showHelpAfterError('(--help shows the usage.)');
  addServe(program);
  addRead(program);
  addQuestions(program);
  addCorrections(program);
  addReport(program);
  addCheck(program);
  addQuery(program);
  addMcp(program);
  addExport(program);
  addImport(program);
  addVerify(program);
  addReembed(program);
  program.commands.forEach(addCommonOptions);
  // It touches no store.
  addKey(program);
  return program;
}

/** Prints a failure, and sets the exit code. */
export async function runCommand(args: readonly string[]): Promise<void> {
  try {
    await buildProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    console.error(
      error instanceof StoryGraphError ? `storygraph: ${printable(error.message)}` : error,
    );
    process.exitCode = 1;
  }
}
