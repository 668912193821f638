import type { FastifyError, FastifyInstance } from 'fastify';
import { type ErrorCode, StoryGraphError, traitsOf } from '../../domain/errors.js';
import { type AccessOptions, refusalOf } from './access.js';
import type { Guards } from './guards.js';
import { RateLimited } from './limits.js';

export function checkHostAndOrigin(app: FastifyInstance, access: AccessOptions): void {
  app.addHook('onRequest', ({ headers }, reply, done) => {
    const message = refusalOf(headers, access);
    if (!message) return done();
    void reply.code(403).send({ errors: [{ message, extensions: { code: 'FORBIDDEN' } }] });
  });
}

function toStoryGraphError(error: FastifyError, { limiter }: Guards): Error {
  const { statusCode = 500, message } = error;
  if (statusCode >= 500 || error instanceof StoryGraphError) return error;
  if (statusCode === 413)
    return new StoryGraphError(
      'TOO_LARGE',
      `A request may have ${limiter.limits.bodyBytes / 1e6} MB at most.`,
    );
  return new StoryGraphError(
    'INVALID_INPUT',
    statusCode === 415 ? 'Send JSON, with the header "content-type: application/json".' : message,
  );
}

/** Gives what fails before GraphQL the same shape as what fails within it. */
export function setErrorHandler(app: FastifyInstance, guards: Guards): void {
  app.setErrorHandler((error: FastifyError, _, reply) => {
    const told = guards.formatError({ message: error.message }, toStoryGraphError(error, guards));
    const code = told.extensions?.code as ErrorCode;
    if (code === 'UNAUTHENTICATED') void reply.header('www-authenticate', 'Bearer');
    if (error instanceof RateLimited) void reply.header('retry-after', error.retryAfterSeconds);
    return reply.code(traitsOf(code).status ?? error.statusCode ?? 400).send({ errors: [told] });
  });
}
