import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { digest } from '../../platform/digest.js';
import { packagePath } from '../../platform/package-path.js';

export const IDE_PATH = '/ide/';

/** Altair looks for updates and plugins on other hosts unless it is stopped. */
const OWN_FILES_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";

const HIDE_ADVERTISING = '<style>app-banner-container { display: none }</style>';

async function exampleWindows(endpointURL: string) {
  const folder = packagePath('examples/queries');
  return Promise.all(
    (await readdir(folder)).sort().map(async (file) => ({
      initialName: file.replace(/^\d+-|\.graphql$/g, '').replaceAll('-', ' '),
      initialQuery: await readFile(join(folder, file), 'utf8'),
      endpointURL,
      subscriptionsEndpoint: endpointURL.replace('http', 'ws'),
      initialSubscriptionRequestHandlerId: 'graphql-ws' as const,
    })),
  );
}

/** A GraphQL IDE with a tab for each example query. */
export async function ideRoutes(app: FastifyInstance): Promise<void> {
  const assets = join(dirname(createRequire(import.meta.url).resolve('altair-static')), 'dist');
  await app.register(fastifyStatic, { root: assets, prefix: IDE_PATH, index: false });
  app.get(IDE_PATH.slice(0, -1), (_, reply) => reply.redirect(IDE_PATH));
  app.get(IDE_PATH, async ({ host, headers }, reply) => {
    const { renderAltair } = await import('altair-static');
    // Altair takes no relative URL.
    const endpointURL = `${headers['x-forwarded-proto'] === 'https' ? 'https' : 'http'}://${new URL(`http://${host}`).host}/graphql`;
    const initialWindows = await exampleWindows(endpointURL);
    const page = renderAltair({
      baseURL: IDE_PATH,
      endpointURL,
      initialWindows,
      // Altair keeps its tabs in the browser, so new examples need a fresh place.
      instanceStorageNamespace: `storygraph_${digest(JSON.stringify(initialWindows))}_`,
      disableAccount: true,
      initialSettings: {
        'alert.disableUpdateNotification': true,
        'alert.disableWarnings': true,
        'plugin.list': [],
      },
    });
    return reply
      .type('text/html')
      .header('content-security-policy', OWN_FILES_ONLY)
      .send(page.replace('</head>', `${HIDE_ADVERTISING}</head>`));
  });
}
