import Fastify, { type FastifyInstance } from 'fastify';
import type { Backend } from '../backend.js';
import { explorerRoutes } from './explorer-routes.js';
import { IDE_PATH, ideRoutes } from './ide-routes.js';
import { addSockets, type ServerOptions, storyGraphPlugin } from './plugin.js';
import { checkHostAndOrigin } from './refusals.js';

export interface AppOptions extends ServerOptions {
  /** Proxies, by address or range, whose `X-Forwarded-For` names the caller. */
  readonly trustedProxies?: readonly string[];
}

/** The pages hold no story, so they need no key. */
async function pages(app: FastifyInstance, options: ServerOptions): Promise<void> {
  checkHostAndOrigin(app, options);
  await app.register(ideRoutes);
  await app.register(explorerRoutes);
}

/** A connection that is busy when closing begins would otherwise be kept alive for another minute. */
function closeConnectionsAsTheyFinish(app: FastifyInstance): void {
  app.addHook('preClose', (done) => {
    if (!app.server.listening) return done();
    const timer = setInterval(() => app.server.closeIdleConnections(), 50).unref();
    app.server.once('close', () => clearInterval(timer));
    done();
  });
}

/** The HTTP face of a service. Listening and closing the service are the caller's business. */
export async function buildApp(
  service: Backend,
  options: AppOptions = {},
): Promise<FastifyInstance> {
  const app = Fastify({ trustProxy: options.trustedProxies && [...options.trustedProxies] });
  closeConnectionsAsTheyFinish(app);
  await addSockets(app, options);
  app.addHook('onRequest', ({ method, url, headers }, reply, done) => {
    const isBrowsing =
      method === 'GET' && !headers.upgrade && headers.accept?.startsWith('text/html');
    if (isBrowsing && /^\/graphql(\?|$)/.test(url)) void reply.redirect(IDE_PATH);
    else done();
  });
  await app.register(storyGraphPlugin, { ...options, service });
  await app.register(pages, options);
  await app.ready();
  return app;
}
