import type { FastifyRequest } from 'fastify';
import { digest } from '../../platform/digest.js';
import { type BudgetedCache, type MemoryBudget } from '../../platform/memory-budget.js';
import type { Context } from '../context.js';
import type { Grant } from '../grant.js';
import type { Versions } from '../read-set.js';

export interface Answer {
  readonly body: string;
  readonly contentType: string;
}

/** Of the memory budget. */
const ANSWERS_SHARE = 1 / 64;
const LONGEST_ANSWER = 1_000_000;
const LONGEST_REQUEST = 20_000;
/** What an entry takes besides its texts. */
const OVERHEAD = 500;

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
  private readonly kept: BudgetedCache<Answer & { versions: Versions }>;
  private readonly asked: BudgetedCache<true>;

  constructor(memory: MemoryBudget) {
    this.kept = memory.cache(({ body }, key) => OVERHEAD + 2 * (key.length + body.length), {
      share: ANSWERS_SHARE,
    });
    this.asked = memory.cache(() => OVERHEAD, { share: ANSWERS_SHARE / 8 });
  }

  async find(key: string, { readSet }: Context): Promise<Answer | undefined> {
    const answer = this.kept.get(key);
    if (!answer || (await readSet.isCurrent(answer.versions))) return answer;
    this.kept.delete(key);
    return undefined;
  }

  /** Only from its second asking, so that questions asked once neither fill memory nor push others out. */
  keep(key: string, { readSet: { versions } }: Context, answer: Answer): void {
    if (!versions || answer.body.length > LONGEST_ANSWER) return;
    const request = digest(key);
    if (this.asked.get(request)) this.kept.set(key, { ...answer, versions });
    else this.asked.set(request, true);
  }
}
