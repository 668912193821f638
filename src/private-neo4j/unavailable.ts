import { StoryGraphError } from '../domain/errors.js';

export const OTHER_WAYS =
  'Or run `docker compose up`, or set NEO4J_URI to a server that you already have.';

export function unavailable(message: string, cause?: unknown): StoryGraphError {
  return new StoryGraphError('STORE_UNAVAILABLE', message, { cause });
}

const QUOTED_LINES = 4;
const QUOTED_LINE_LENGTH = 500;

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
