import { StoryGraphError } from '../../domain/errors.js';

export function unavailable(message: string): StoryGraphError {
  return new StoryGraphError('EMBEDDER_UNAVAILABLE', message);
}

export function closedError(): StoryGraphError {
  return unavailable('The embedder was closed.');
}
