export { ERROR_CODES, type ErrorCode, StoryGraphError } from './domain/errors.js';
export * from './vocabulary.js';
