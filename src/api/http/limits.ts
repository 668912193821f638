import { type Readable, Transform } from 'node:stream';
import { parse } from 'graphql';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { messageOf, StoryGraphError } from '../../domain/errors.js';
import { type BudgetedCache, type MemoryBudget } from '../../platform/memory-budget.js';
import type { Grant } from '../grant.js';
import { shapeOfDocument } from '../shape.js';
import { isLoopback } from './access.js';
import { QUERIES_SHARE } from './document-store.js';

/** `docs/reference/limits.md` is tested against the defaults. */
export const DEFAULT_LIMITS = {
  /** Room for the largest book, 100 MB, in Base64. */
  bodyBytes: 150_000_000,
  /** Parsed, JSON can take twenty times its size, and a key that only reads sends no book. */
  readOnlyBodyBytes: 8_000_000,
  socketMessageBytes: 1_000_000,
  queryCharacters: 2_000_000,
  queryTokens: 200_000,
  queryDepth: 25,
  queryFields: 20_000,
  answerValues: 2_000_000,
  requestsPerMinute: 60_000,
  subscriptionsPerSocket: 1_000,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

const tooLong = (most: string) =>
  new StoryGraphError(
    'TOO_LARGE',
    `A query's text may have ${most} at most. Send its data as variables.`,
  );

export class RateLimited extends StoryGraphError {
  constructor(
    most: number,
    readonly retryAfterSeconds: number,
  ) {
    super(
      'RATE_LIMITED',
      `That is over ${most} requests in a minute. Try again in ${retryAfterSeconds} s.`,
    );
  }
}

/** The checks that come before GraphQL's own, on HTTP and sockets alike. */
export class Limiter {
  readonly limits: Limits;
  private readonly rates: RateLimiterMemory;
  private readonly exemptsLoopback: boolean;
  private readonly passed: BudgetedCache<true>;

  constructor(memory: MemoryBudget, given: Partial<Limits> = {}) {
    this.passed = memory.cache((_, query) => 200 + 4 * query.length, { share: QUERIES_SHARE });
    this.limits = { ...DEFAULT_LIMITS, ...given };
    this.rates = new RateLimiterMemory({ points: this.limits.requestsPerMinute, duration: 60 });
    this.exemptsLoopback = given.requestsPerMinute === undefined;
  }

  /** A public key is shared by all of a site's readers, so each address has its own count. */
  async countRequest(address: string, { name }: Grant): Promise<void> {
    if (this.exemptsLoopback && name === undefined && isLoopback(address)) return;
    await this.rates.consume(`${address} ${name}`).catch((refusal: unknown) => {
      throw refusal instanceof RateLimiterRes
        ? new RateLimited(this.limits.requestsPerMinute, Math.ceil(refusal.msBeforeNext / 1_000))
        : refusal;
    });
  }

  /** Counts a body as it arrives, since it need not say how long it is. */
  limitBody(body: Readable, declaredBytes: number, { canWrite }: Grant): Readable {
    const most = this.limits.readOnlyBodyBytes;
    if (canWrite || declaredBytes <= most) return body;
    const refusal = new StoryGraphError(
      'TOO_LARGE',
      `A read-only key may send ${most} bytes at most.`,
    );
    if (declaredBytes > most) throw refusal;
    let bytes = 0;
    return body.pipe(
      new Transform({
        transform: (chunk: Buffer, _, done) =>
          done((bytes += chunk.length) > most ? refusal : null, chunk),
      }),
    );
  }

  /** Validation takes quadratic time, so it must never meet an oversized query. */
  checkShape(query: unknown): void {
    if (typeof query !== 'string' || this.passed.get(query)) return;
    const { queryCharacters, queryDepth, queryFields } = this.limits;
    if (query.length > queryCharacters) throw tooLong(`${queryCharacters} characters`);
    const { depth, fields } = this.measure(query);
    if (depth > queryDepth)
      throw new StoryGraphError('TOO_LARGE', `A query may nest ${queryDepth} deep at most.`);
    if (fields > queryFields)
      throw new StoryGraphError(
        'TOO_LARGE',
        `A query may ask for ${queryFields} fields at most, with its fragments spread. Split it up.`,
      );
    this.passed.set(query, true);
  }

  private measure(query: string) {
    const { queryDepth: depth, queryFields: fields, queryTokens: maxTokens } = this.limits;
    try {
      return shapeOfDocument(parse(query, { noLocation: true, maxTokens }), { depth, fields });
    } catch (error) {
      if (messageOf(error).includes(`${maxTokens} tokens`))
        throw tooLong(`${maxTokens} names, values and signs`);
      // The parser ran out of stack. A syntax error is GraphQL's to report, with its place.
      return { depth: error instanceof RangeError ? Infinity : 0, fields: 0 };
    }
  }
}
