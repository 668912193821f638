import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { type ErrorCode, isRetryable, StoryGraphError } from '../domain/errors.js';
import type { Log } from '../platform/log.js';

/** Gives our errors their code, and masks the unexpected. */
export function formatError(
  formatted: GraphQLFormattedError,
  thrown: unknown,
  log: Log,
): GraphQLFormattedError {
  const error = unwrapResolverError(thrown);
  const coded = (code: ErrorCode, message: string) => ({
    ...formatted,
    message,
    extensions: { code, ...(isRetryable(code) && { retryable: true }) },
  });
  if (error instanceof StoryGraphError) return coded(error.code, error.message);
  if (error instanceof GraphQLError) return formatted;
  log.error({ err: error, path: formatted.path }, 'A request failed');
  return coded('INTERNAL_ERROR', "Something went wrong. The service's log has the cause.");
}
