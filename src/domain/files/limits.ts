import { StoryGraphError } from '../errors.js';

const MEGABYTE = 1024 * 1024;

/** Room for an illustrated EPUB or PDF. */
export const MAX_FILE_BYTES = 100 * MEGABYTE;
/** Of text and markup, once unpacked: ten times a novel of 560,000 words. */
export const MAX_TEXT_BYTES = 32 * MEGABYTE;
/** Of everything in an archive, pictures included. */
export const MAX_UNPACKED_BYTES = 500 * MEGABYTE;
/** Of lines in a text, or paragraphs in a page; each costs far more memory than its bytes. */
export const MAX_LINES = 1_000_000;
export const MAX_CHAPTERS = 5000;
export const MAX_PAGES = 10_000;

export function checkSize(what: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new StoryGraphError(
    'TOO_LARGE',
    `${what} comes to ${Math.ceil(bytes / MEGABYTE)} MB, and the limit is ${limit / MEGABYTE} MB. ` +
      'Remove what is not the story, or split it into volumes.',
  );
}

export function checkCount(filename: string, count: number, things: string, limit: number): void {
  if (count <= limit) return;
  throw new StoryGraphError(
    'TOO_LARGE',
    `"${filename}" has over ${limit} ${things}. Split it into volumes.`,
  );
}
