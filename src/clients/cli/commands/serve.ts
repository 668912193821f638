import { pino } from 'pino';
import { isLoopback, parseOrigin } from '../../../api/http/access.js';
import { IDE_PATH } from '../../../api/http/ide-routes.js';
import { DataFolder, ownerOf } from '../../../app/data-folder.js';
import { folderToOwn } from '../../../app/options.js';
import { Runtime, type RuntimeAccess } from '../../../app/runtime.js';
import { StoryGraphError } from '../../../domain/errors.js';
import { omitNullish } from '../../../domain/fields.js';
import { sendInProcess } from '../../operations/send.js';
import type { CommonOptions } from '../common-options.js';
import { interruption, untilAborted } from '../interruption.js';
import { followKeyFile, readKeyFile } from '../key-file.js';
import { EXAMPLE_STORY, loadExample } from '../load-example.js';
import { endProgress } from '../progress.js';
import { runtimeOptionsOf } from '../runtime-options.js';
import { print, table } from '../terminal.js';

export interface ServeOptions extends CommonOptions {
  readonly port: number;
  readonly host: string;
  readonly cors?: string[];
  readonly allowHost?: string[];
  readonly allowUnauthenticated?: boolean;
  readonly keys?: string;
  readonly trustProxy?: string[];
  readonly rateLimit?: number;
  readonly logLevel: string;
  readonly example?: boolean;
}

function checkOptions({ url, host, keys, allowUnauthenticated }: ServeOptions): void {
  if (url)
    throw new StoryGraphError(
      'INVALID_INPUT',
      '--url names a service that already runs. To say where to serve, use --host and --port.',
    );
  if (isLoopback(host) || keys || allowUnauthenticated) return;
  throw new StoryGraphError(
    'FORBIDDEN',
    `On ${host}, anyone who can reach this machine could read, change and delete every story. Add --allow-unauthenticated if that is what you want, or else API keys with --keys.`,
  );
}

async function accessOf(options: ServeOptions): Promise<RuntimeAccess> {
  return {
    cors: options.cors?.map(parseOrigin),
    allowedHosts: options.allowHost,
    isExposed: !isLoopback(options.host),
    keys: options.keys ? await readKeyFile(options.keys) : undefined,
    trustedProxies: options.trustProxy,
    limits: omitNullish({ requestsPerMinute: options.rateLimit }),
  };
}

function claim(path: string): DataFolder {
  const folder = DataFolder.claim(path);
  if (folder) return folder;
  const owner = ownerOf(path);
  const user = owner ? `process ${owner.pid}, which answers at ${owner.url}` : 'another process';
  throw new StoryGraphError(
    'STORE_UNAVAILABLE',
    `The data folder ${path} is in use by ${user}. Stop it, or choose another folder with --data.`,
  );
}

function printWelcome(
  url: string,
  { opened: { store, location, privateNeo4j } }: Runtime,
  hasExample: boolean,
): void {
  const rows = [
    ['Explorer', `${url}/`],
    ['Queries to try', url + IDE_PATH],
    ['GraphQL', `${url}/graphql`],
    ['Store', `${store.kind}, at ${location}`],
  ];
  if (hasExample) rows.push(['Example', `story(id: "${EXAMPLE_STORY}")`]);
  if (privateNeo4j) {
    const { browserUrl, uri, username, password } = privateNeo4j;
    rows.push(
      ['Neo4j Browser', browserUrl],
      ['Log in', `at ${uri} as ${username}, with the password ${password}`],
    );
  }
  print(`StoryGraph is running. Ctrl-C stops it.\n\n${table(rows)}\n`);
}

export async function serve(options: ServeOptions): Promise<void> {
  checkOptions(options);
  const { host, port, example = false } = options;
  const access = await accessOf(options);
  const log = pino({ level: options.logLevel }, process.stderr);
  const runtimeOptions = { ...runtimeOptionsOf(options), log };
  const path = folderToOwn(runtimeOptions);
  const signal = interruption();
  const runtime = await Runtime.start(
    runtimeOptions,
    path === undefined ? undefined : claim(path),
    access,
  );
  try {
    if (example) await loadExample(sendInProcess(runtime.app, runtime.ownKey));
    printWelcome(await runtime.listen(host, port), runtime, example);
    log.info({ host, store: runtime.opened.store.kind }, 'Serving');
    const followKeys = async (file: string) => {
      for await (const keys of followKeyFile(file, access.keys!, log, signal))
        runtime.replaceKeys(keys);
    };
    if (options.keys) void followKeys(options.keys);
    await runtime.service.resume();
    await untilAborted(signal);
    log.info('Finishing the requests in flight');
  } finally {
    endProgress();
    await runtime.close();
  }
}
