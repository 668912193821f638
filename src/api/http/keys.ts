import { createHash, randomBytes } from 'node:crypto';
import { EVERYTHING, type Grant } from '../grant.js';
import { StoryGraphError } from '../../domain/errors.js';

/** Has either the `key` itself or its `sha256`. It is read-only unless it says otherwise. */
export interface ApiKey {
  readonly name: string;
  readonly key?: string;
  /** In hex. */
  readonly sha256?: string;
  readonly canWrite?: boolean;
  /** Default: all. */
  readonly stories?: readonly string[];
  /** Nothing that a later chapter reveals is shown. */
  readonly lastChapter?: number;
}

const LEAST_KEY_LENGTH = 16;

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';

/** What each field must be. */
const FIELDS: Readonly<Record<keyof ApiKey, [string, (value: unknown) => boolean]>> = {
  name: ['a text', isText],
  key: [
    `at least ${LEAST_KEY_LENGTH} letters, digits or signs, with no space`,
    (value) => isText(value) && /^[!-~]+$/.test(value) && value.length >= LEAST_KEY_LENGTH,
  ],
  sha256: ['64 hex digits', (value) => isText(value) && /^[\da-f]{64}$/i.test(value)],
  canWrite: ['true or false', (value) => typeof value === 'boolean'],
  stories: ['a list of story ids', (value) => Array.isArray(value) && value.every(isText)],
  lastChapter: ['a whole number', (value) => Number.isInteger(value) && (value as number) >= 0],
};

export const newSecret = () => `sg_${randomBytes(24).toString('base64url')}`;

export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

/** A misspelt field would leave a key wider than was meant, so none is ignored. No value is quoted, as it may be a secret. */
function faultOf(key: ApiKey): string | undefined {
  for (const [field, value] of Object.entries(key)) {
    if (!Object.hasOwn(FIELDS, field))
      return `has a field that is none of ${Object.keys(FIELDS).join(', ')}`;
    const [expected, fits] = FIELDS[field as keyof ApiKey];
    if (value !== undefined && !fits(value)) return `needs its ${field} to be ${expected}`;
  }
  if (key.name === undefined) return 'needs a name';
  if ((key.key === undefined) === (key.sha256 === undefined)) return 'needs either key or sha256';
  if (key.canWrite && key.lastChapter !== undefined)
    return 'cannot both write and stop at a chapter, since the answer to a write tells of the whole story';
  return undefined;
}

/** By hash, so that the time a look-up takes says nothing about a key. Throws if a key is malformed. */
export function grantsOf(keys: readonly ApiKey[]): Map<string, Grant> {
  const grants = new Map<string, Grant>();
  for (const [index, given] of keys.entries()) {
    const refuse = (fault: string) =>
      new StoryGraphError('INVALID_INPUT', `API key ${index + 1} ${fault}.`);
    const fault = faultOf(Object(given) as ApiKey);
    if (fault) throw refuse(fault);
    const { key, sha256, canWrite = false, ...grant } = given;
    const hash = sha256?.toLowerCase() ?? hashOf(key!);
    if (grants.has(hash)) throw refuse('repeats an earlier one');
    grants.set(hash, { ...grant, canWrite });
  }
  return grants;
}

/** Tells what a caller may do. Without any list of keys, that is everything. */
export class KeyRing {
  private grants?: Map<string, Grant>;
  private readonly listeners = new Set<() => void>();

  constructor(keys?: readonly ApiKey[]) {
    this.grants = keys && grantsOf(keys);
  }

  replace(keys: readonly ApiKey[]): void {
    this.grants = grantsOf(keys);
    for (const listener of this.listeners) listener();
  }

  /** Returns the way to stop listening. */
  onReplace(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  grantOf(authorization: unknown): Grant {
    if (!this.grants) return EVERYTHING;
    const [, secret] = (isText(authorization) && /^bearer +(\S+) *$/i.exec(authorization)) || [];
    const grant = secret && this.grants.get(hashOf(secret));
    if (grant) return grant;
    throw new StoryGraphError(
      'UNAUTHENTICATED',
      secret
        ? 'That API key is not known here.'
        : 'This service needs an API key. Send it as "Authorization: Bearer KEY", or give a command STORYGRAPH_KEY.',
    );
  }
}
