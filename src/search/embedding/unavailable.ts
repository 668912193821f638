import { messageOf, StoryGraphError } from '../../domain/errors.js';

export function unavailable(message: string): StoryGraphError {
  return new StoryGraphError('EMBEDDER_UNAVAILABLE', message);
}

export function closedError(): StoryGraphError {
  return unavailable('The embedder was closed.');
}

/** The innermost cause's message: `fetch` itself only ever says "fetch failed". */
export function rootCauseOf(error: unknown): string {
  const { cause, code, message } = Object(error) as Partial<NodeJS.ErrnoException>;
  return cause ? rootCauseOf(cause) : message || code || messageOf(error);
}
