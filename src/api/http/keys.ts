import { createHash, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { StoryGraphError } from '../../domain/errors.js';
import { EVERYTHING, type Grant } from '../grant.js';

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

const MIN_KEY_LENGTH = 16;

const needs = (field: string, what: string) => `needs its ${field} to be ${what}`;

/** A misspelt field would leave a key wider than was meant, so none is ignored. No message quotes a value, which may be a secret. */
const API_KEY = z
  .strictObject(
    {
      name: z.string('needs a name').min(1),
      key: z
        .string(needs('key', `at least ${MIN_KEY_LENGTH} letters, digits or signs, with no space`))
        .regex(/^[!-~]+$/)
        .min(MIN_KEY_LENGTH)
        .optional(),
      sha256: z
        .string(needs('sha256', '64 hex digits'))
        .regex(/^[\da-f]{64}$/i)
        .optional(),
      canWrite: z.boolean(needs('canWrite', 'true or false')).optional(),
      stories: z
        .array(
          z.string(needs('stories', 'story ids')).min(1),
          needs('stories', 'a list of story ids'),
        )
        .optional(),
      lastChapter: z.int(needs('lastChapter', 'a whole number')).min(0).optional(),
    },
    'has a field that is none of name, key, sha256, canWrite, stories, lastChapter',
  )
  .refine(
    ({ key, sha256 }) => (key === undefined) !== (sha256 === undefined),
    'needs either key or sha256',
  )
  .refine(
    ({ canWrite, lastChapter }) => !canWrite || lastChapter === undefined,
    'cannot both write and stop at a chapter, since the answer to a write tells of the whole story',
  ) satisfies z.ZodType<ApiKey>;

export const newSecret = () => `sg_${randomBytes(24).toString('base64url')}`;

export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

/** By hash, so that the time a look-up takes says nothing about a key. Throws if a key is malformed. */
export function grantsOf(keys: readonly ApiKey[]): Map<string, Grant> {
  const grants = new Map<string, Grant>();
  for (const [index, given] of keys.entries()) {
    const refuse = (fault: string) =>
      new StoryGraphError('INVALID_INPUT', `API key ${index + 1} ${fault}.`);
    const fault = API_KEY.safeParse(Object(given)).error?.issues[0]?.message;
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
    const [, secret] =
      (typeof authorization === 'string' && /^bearer +(\S+) *$/i.exec(authorization)) || [];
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
