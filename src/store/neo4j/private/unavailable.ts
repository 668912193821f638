import { StoryGraphError } from '../../../domain/errors.js';

export const OTHER_WAYS =
  'Or run `docker compose up`, or set NEO4J_URI to a server that you already have.';

export function unavailable(message: string, cause?: unknown): StoryGraphError {
  return new StoryGraphError('STORE_UNAVAILABLE', message, { cause });
}
