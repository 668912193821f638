import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { parseDocument } from 'yaml';
import { type ApiKey, grantsOf } from '../../api/http/keys.js';
import { messageOf, StoryGraphError } from '../../domain/errors.js';
import type { Log } from '../../platform/log.js';
import { readTextFile } from './user-files.js';

/** Polled, since a mounted or replaced file sends no dependable event. */
const POLL_MS = 1_000;

/** A list in YAML or JSON. The parser's own message is left out, as it quotes the file. */
export async function readKeyFile(path: string): Promise<ApiKey[]> {
  const document = parseDocument(await readTextFile(path));
  const [error] = document.errors;
  const keys: unknown = error ? undefined : (document.toJS() ?? []);
  if (!Array.isArray(keys)) {
    const place = error?.linePos ? ` (line ${error.linePos[0].line})` : '';
    throw new StoryGraphError(
      'INVALID_INPUT',
      `${path} is not a list of API keys in YAML or JSON${place}. "storygraph key" writes one.`,
    );
  }
  // Throws if a key is malformed.
  grantsOf(keys as ApiKey[]);
  return keys as ApiKey[];
}

/**
 * Yields the keys each time the file changes. A change counts once it is read twice, so that a file
 * that is half saved locks nobody out. One that stays unreadable has no keys: it may be an attempt
 * to revoke one.
 */
export async function* followKeyFile(
  path: string,
  first: readonly ApiKey[],
  log: Log,
  signal: AbortSignal,
): AsyncGenerator<readonly ApiKey[]> {
  let [applied, previous]: unknown[] = [first, first];
  while (await sleep(POLL_MS, true, { signal, ref: false }).catch(() => false)) {
    const keys = await readKeyFile(path).catch(messageOf);
    if (isDeepStrictEqual(keys, previous) && !isDeepStrictEqual(keys, applied)) {
      applied = keys;
      if (typeof keys === 'string')
        log.error({ reason: keys }, 'No API key works until the key file is mended');
      yield typeof keys === 'string' ? [] : keys;
    }
    previous = keys;
  }
}
