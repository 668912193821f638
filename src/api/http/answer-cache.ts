import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { digest } from '../../platform/digest.js';
import type { Context } from '../context.js';
import type { Grant } from '../grant.js';
import type { Versions } from '../read-set.js';

export interface Answer {
  readonly body: string;
  readonly contentType: string;
}

const CHARACTERS_KEPT = 16_000_000;
const LONGEST_ANSWER = 1_000_000;
const LONGEST_REQUEST = 20_000;
/** What an entry takes besides its texts. */
const OVERHEAD = 500;
/** More than there is room for answers of ordinary length. */
const REQUESTS_REMEMBERED = 10_000;

/** All that shapes the answer. Undefined for a request that is not worth keeping, or asks not to be. */
export function keyOf({ method, headers, body }: FastifyRequest, grant: Grant): string | undefined {
  const isSmall = Number(headers['content-length']) <= LONGEST_REQUEST;
  if (method !== 'POST' || !isSmall || /no-(cache|store)/i.test(headers['cache-control'] ?? ''))
    return undefined;
  try {
    return JSON.stringify([grant, headers.accept, headers['content-type'], body]);
  } catch {
    // Nested too deep, as GraphQL will say.
    return undefined;
  }
}

/** Answers are given again for as long as the store says that their stories have not changed. */
export class AnswerCache {
  private readonly kept = new LRUCache<string, Answer & { versions: Versions }>({
    maxSize: CHARACTERS_KEPT,
    maxEntrySize: LONGEST_ANSWER,
    sizeCalculation: ({ body }, key) => OVERHEAD + key.length + body.length,
  });
  private readonly asked = new LRUCache<string, true>({ max: REQUESTS_REMEMBERED });

  async find(key: string, { readSet }: Context): Promise<Answer | undefined> {
    const answer = this.kept.get(key);
    if (!answer || (await readSet.isCurrent(answer.versions))) return answer;
    this.kept.delete(key);
    return undefined;
  }

  /** Only from its second asking, so that questions asked once neither fill memory nor push others out. */
  keep(key: string, { readSet: { versions } }: Context, answer: Answer): void {
    if (!versions) return;
    const request = digest(key);
    if (this.asked.get(request)) this.kept.set(key, { ...answer, versions });
    else this.asked.set(request, true);
  }
}
