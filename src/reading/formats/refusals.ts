import { messageOf, StoryGraphError } from '../../domain/errors.js';

export function damaged(filename: string, why: string, cause?: unknown): StoryGraphError {
  const message = `"${filename}" is damaged: ${why}. Download or export it again.`;
  return new StoryGraphError('DAMAGED_BOOK', message, { cause });
}

export function unsupported(filename: string, why: string): StoryGraphError {
  return new StoryGraphError('UNSUPPORTED_BOOK', `"${filename}" ${why}`);
}

export function scanned(filename: string): StoryGraphError {
  return unsupported(filename, 'has no text layer, as in a scan. Run OCR on it to get its text.');
}

/** Whatever a library throws at a file means that the file is damaged. */
export function asRefusal(filename: string, error: unknown): StoryGraphError {
  if (error instanceof StoryGraphError) return error;
  return damaged(filename, messageOf(error).split('\n', 1).join('').replace(/\.$/, ''), error);
}
