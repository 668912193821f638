import type { Backend } from '../backend.js';
import fastifyCors from '@fastify/cors';
import fastifyWebsocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { forbidden, isLimited } from '../grant.js';
import { messageOf } from '../../domain/errors.js';
import type { AccessOptions } from './access.js';
import { Gate, type GateOptions } from './gate.js';
import { addGraphqlRoute } from './graphql-route.js';
import { DEFAULT_LIMITS } from './limits.js';
import { explainFailures, refuseStrangers } from './refusals.js';

export interface ServerOptions extends AccessOptions, GateOptions {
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
  const gate = new Gate(service, options);
  await addSockets(app, options);
  refuseStrangers(app, options);
  explainFailures(app, gate);
  // Any origin that gets this far has passed the guard above.
  if (!app.hasRequestDecorator('corsPreflightEnabled'))
    await app.register(fastifyCors, { origin: true, methods: ['GET', 'POST'], maxAge: 600 });
  await addGraphqlRoute(app, gate, options.keepAliveMs);

  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', (_, reply) =>
    service.store.ping().then(
      () => ({ status: 'ok' }),
      (error: unknown) => reply.code(503).send({ status: 'unavailable', reason: messageOf(error) }),
    ),
  );
  app.get('/metrics', async ({ headers }, reply) => {
    if (isLimited(gate.keys.grantOf(headers.authorization)))
      throw forbidden('is for some stories or chapters, and the metrics are of all');
    return reply.type(gate.metrics.contentType).send(await gate.metrics.text());
  });
}
