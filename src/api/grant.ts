import { StoryGraphError } from '../domain/errors.js';

/** What a caller may do. */
export interface Grant {
  /** Of the API key, for logs. Absent when the service has no keys. */
  readonly name?: string;
  readonly canWrite: boolean;
  /** Absent for all stories. */
  readonly stories?: readonly string[];
  /** Nothing that a later chapter reveals is shown, whatever `asOf` asks. */
  readonly lastChapter?: number;
}

export const EVERYTHING: Grant = { canWrite: true };

export function reaches({ stories }: Grant, story: string): boolean {
  return stories?.includes(story) ?? true;
}

export function isLimited({ stories, lastChapter }: Grant): boolean {
  return stories !== undefined || lastChapter !== undefined;
}

export function forbidden(reason: string): StoryGraphError {
  return new StoryGraphError('FORBIDDEN', `This API key ${reason}.`);
}
