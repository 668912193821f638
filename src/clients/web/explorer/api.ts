import type { ResultOf } from 'gql.tada';
import { type DocumentNode, print } from 'graphql';
import { getOrCreate } from '../../../platform/collections.js';
import type { Ask } from '../shared/graphql.js';
import { Cell } from './cell.js';
import { recall, remember } from './memory.js';
import { ACCESS } from './queries.js';

/** Long enough to drag the slider to and fro, and short enough to see what others write. */
const CACHE_MS = 20_000;

const answers = new Map<string, Promise<unknown>>();

/** Rises when what is on the page may be out of date. */
export const revision = new Cell(0);
export const isKeyNeeded = new Cell(false);

export function refresh(): void {
  answers.clear();
  revision.set(revision.value + 1);
}

export function setKey(key: string | undefined): void {
  remember('key', key);
  remember('key', undefined, 'tab');
  isKeyNeeded.set(false);
  refresh();
}

export const currentKey = () => recall('key', 'tab') ?? recall('key');

/**
 * A key in a fragment reaches no server's log, and is taken out before the view can be shared. An
 * author who tries their club's link keeps their own key, and has the link's in that tab alone.
 */
export function takeKeyFromLink(): void {
  const key = new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B')).get('key');
  if (key === null) return;
  history.replaceState(null, '', location.pathname + location.search);
  const own = recall('key');
  if (own === undefined) return setKey(key);
  remember('key', key, 'tab');
  isKeyNeeded.set(false);
  refresh();
  void post(ACCESS, {}, own)
    .then(async (response) => (await response.json()) as { data?: ResultOf<typeof ACCESS> })
    .then(({ data }) => data?.access.canWrite || remember('key', key))
    .catch(() => undefined);
}

/** The request may not have arrived, and is worth sending again. */
export class NoAnswer extends Error {}

function post(operation: DocumentNode, variables: unknown, key = ''): Promise<Response> {
  // No header can carry other characters, so no key has them.
  const isSendable = /^[ -~]+$/.test(key);
  const headers = {
    'content-type': 'application/json',
    ...(isSendable && { authorization: `Bearer ${key}` }),
  };
  const body = JSON.stringify({ query: print(operation), variables });
  return fetch('graphql', { method: 'POST', headers, body }).catch(() => {
    throw new NoAnswer('StoryGraph does not answer. Is it still running?');
  });
}

export const send: Ask = async (operation, variables) => {
  const response = await post(operation, variables, currentKey());
  if (response.status === 401) isKeyNeeded.set(true);
  const { data, errors } = (await response.json().catch(() => ({}))) as {
    data?: never;
    errors?: { message: string }[];
  };
  if (errors || !data)
    throw new (response.status > 501 ? NoAnswer : Error)(
      errors?.[0]?.message ?? `StoryGraph answered with HTTP ${response.status}.`,
    );
  return data;
};

/** `send`, for a query whose answer may be used again. */
export const ask: Ask = (operation, variables) => {
  const question = JSON.stringify([print(operation), variables]);
  return getOrCreate(answers, question, () => {
    setTimeout(() => answers.delete(question), CACHE_MS);
    return send(operation, variables);
  }) as never;
};

/** A mutation's payload, unless it was refused. */
export function accepted<Payload extends { userErrors: { message: string }[] }>(
  payload: Payload,
): Payload {
  if (payload.userErrors.length === 0) return payload;
  throw new Error(payload.userErrors.map(({ message }) => message).join(' '));
}
