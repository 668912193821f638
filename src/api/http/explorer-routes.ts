import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../platform/package-path.js';

const OWN_FILES_ONLY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ');

/** The explorer's files. They hold nothing of any story, which it asks of `/graphql`. */
export async function explorerRoutes(app: FastifyInstance): Promise<void> {
  const root = packagePath('dist/clients/web/explorer');
  await app.register(fastifyStatic, { root: `${root}/assets`, prefix: '/assets/', index: false });
  app.get('/', (_, reply) =>
    reply
      .header('content-security-policy', OWN_FILES_ONLY)
      .header('referrer-policy', 'no-referrer')
      .sendFile('index.html', root),
  );
}
