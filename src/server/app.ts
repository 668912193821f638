import fastifyCors from '@fastify/cors';
import fastifyWebsocket from '@fastify/websocket';
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import { type ErrorCode, messageOf } from '../domain/errors.js';
import type { Service } from '../service/service.js';
import { type AccessOptions, refusalOf } from './access.js';
import { type GraphqlOptions, graphqlRoute } from './graphql-route.js';
import { IDE_PATH, ideRoutes } from './ide-routes.js';

/** Room for the largest book, 100 MB, in Base64. */
export const MAX_BODY_BYTES = 150_000_000;
const MAX_SOCKET_MESSAGE_BYTES = 1_000_000;

const errorBody = (code: ErrorCode, message: string) => ({
  errors: [{ message, extensions: { code } }],
});

function failureOf(error: FastifyError, { log }: Service): [number, ErrorCode, string] {
  const { statusCode = 500 } = error;
  if (statusCode === 413)
    return [413, 'TOO_LARGE', `A request may have ${MAX_BODY_BYTES / 1e6} MB at most.`];
  if (statusCode === 415)
    return [415, 'INVALID_INPUT', 'Send JSON, with the header "content-type: application/json".'];
  if (statusCode < 500) return [statusCode, 'INVALID_INPUT', error.message];
  log.error({ err: error }, 'A request failed');
  return [500, 'INTERNAL_ERROR', "Something went wrong. The service's log has the cause."];
}

/** The HTTP face of a service. Listening and closing the service are the caller's business. */
export async function buildApp(
  service: Service,
  access: AccessOptions & Pick<GraphqlOptions, 'keepAliveMs'> = {},
): Promise<FastifyInstance> {
  const app = Fastify({ bodyLimit: MAX_BODY_BYTES });
  // Before the guard, or it would not close the socket of an upgrade that the guard refuses.
  await app.register(fastifyWebsocket, { options: { maxPayload: MAX_SOCKET_MESSAGE_BYTES } });
  app.addHook('onRequest', async ({ headers }, reply) => {
    const refusal = refusalOf(headers, access);
    if (refusal) await reply.code(403).send(errorBody('FORBIDDEN', refusal));
  });
  app.setErrorHandler((error: FastifyError, _, reply) => {
    const [status, code, message] = failureOf(error, service);
    return reply.code(status).send(errorBody(code, message));
  });
  // Any origin that gets this far has passed the hook above.
  await app.register(fastifyCors, { origin: true, methods: ['GET', 'POST'], maxAge: 600 });
  await app.register(graphqlRoute, { service, keepAliveMs: access.keepAliveMs });
  await app.register(ideRoutes);

  app.get('/', (_, reply) => reply.redirect(IDE_PATH));
  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', (_, reply) =>
    service.store.ping().then(
      () => ({ status: 'ok' }),
      (error: unknown) => reply.code(503).send({ status: 'unavailable', reason: messageOf(error) }),
    ),
  );
  await app.ready();
  return app;
}
