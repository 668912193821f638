import fastifyCors from '@fastify/cors';
import fastifyWebsocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { messageOf } from '../../domain/errors.js';
import type { Backend } from '../backend.js';
import { forbidden, isLimited } from '../grant.js';
import type { AccessOptions } from './access.js';
import { addGraphqlRoute } from './graphql-route.js';
import { Guards, type GuardOptions } from './guards.js';
import { DEFAULT_LIMITS } from './limits.js';
import { setErrorHandler, checkHostAndOrigin } from './refusals.js';

export interface ServerOptions extends AccessOptions, GuardOptions {
  /** A socket that does not answer a ping within this is dropped, as one that has stopped reading cannot. */
  readonly keepAliveMs?: number;
}

export interface PluginOptions extends ServerOptions {
  /** Closing it is the caller's business. */
  readonly service: Backend;
}

/** Must come before any guard, or it would not close the socket of an upgrade that is refused. */
export async function addSockets(app: FastifyInstance, { limits }: ServerOptions): Promise<void> {
  if (app.hasDecorator('websocketServer')) return;
  const maxPayload = limits?.socketMessageBytes ?? DEFAULT_LIMITS.socketMessageBytes;
  await app.register(fastifyWebsocket, { options: { maxPayload } });
}

/** Serves `/graphql`, `/healthz`, `/readyz` and `/metrics`. Its hooks do not reach the app's other routes. */
export async function storyGraphPlugin(
  app: FastifyInstance,
  options: PluginOptions,
): Promise<void> {
  const { service } = options;
  const guards = new Guards(service, options);
  await addSockets(app, options);
  checkHostAndOrigin(app, options);
  setErrorHandler(app, guards);
  // Any origin that gets this far has passed the guard above.
  if (!app.hasRequestDecorator('corsPreflightEnabled'))
    await app.register(fastifyCors, { origin: true, methods: ['GET', 'POST'], maxAge: 600 });
  await addGraphqlRoute(app, guards, options.keepAliveMs);

  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', (_, reply) =>
    service.store.ping().then(
      () => ({ status: 'ok' }),
      (error: unknown) => reply.code(503).send({ status: 'unavailable', reason: messageOf(error) }),
    ),
  );
  app.get('/metrics', async ({ headers }, reply) => {
    if (isLimited(guards.keys.grantOf(headers.authorization)))
      throw forbidden('is for some stories or chapters, and the metrics are of all');
    return reply.type(guards.metrics.contentType).send(await guards.metrics.text());
  });
}
