import { execFile, type ExecFileOptions } from 'node:child_process';
import { promisify } from 'node:util';

const QUOTED_LINES = 4;
const QUOTED_LINE_LENGTH = 500;

export function run(
  program: string,
  args: readonly string[],
  options: ExecFileOptions,
): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(program, args, {
    env: process.env,
    windowsHide: true,
    ...options,
    encoding: 'utf8',
  });
}

/** What a program printed before `run` rejected. */
export function outputOf(error: unknown): string {
  const { stdout = '', stderr = '', message = '' } = error as Record<string, string | undefined>;
  return `${stdout}\n${stderr}`.trim() || message;
}

/** The lines of a Java program's output that say why it failed, without the stack frames. */
export function failureIn(output: string): string {
  const lines = output
    .split('\n')
    .map((line) => line.trim().slice(0, QUOTED_LINE_LENGTH))
    .filter((line) => line && !/^(at |\.\.\. \d+ )/.test(line));
  const causes = lines.filter((line) => line.startsWith('Caused by:'));
  const errors = lines.filter((line) => /\bERROR\b/.test(line));
  const telling = [...errors.slice(0, 1), ...causes.slice(-1)];
  return (telling.length > 0 ? telling : lines.slice(-QUOTED_LINES)).join('\n');
}
