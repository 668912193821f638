import { StoryGraphError } from '../../../domain/errors.js';
import type { Usage } from './reply.js';

export interface Spending extends Usage {
  readonly calls: number;
  readonly cachedCalls: number;
}

const NOTHING_SPENT: Spending = { calls: 0, cachedCalls: 0, promptTokens: 0, completionTokens: 0 };
/** With less room than this, an answer would be paid for and cut off. */
const MIN_ANSWER_TOKENS = 1_400;

/** Counts what calls cost, and lets none start that could take the total past the budget. */
export class TokenBudget {
  private readonly underWay = new Map<Promise<unknown>, number>();

  constructor(
    private readonly budgetTokens = Infinity,
    public spent = NOTHING_SPENT,
  ) {}

  noteCached(): void {
    this.spent = { ...this.spent, cachedCalls: this.spent.cachedCalls + 1 };
  }

  /** `call` is given the limit for its answer: `wanted`, or as much of it as is left. */
  async spend<Reply extends Usage>(
    promptTokens: number,
    wanted: number,
    call: (maxTokens: number) => Promise<Reply>,
  ): Promise<Reply> {
    while (this.left() < promptTokens + wanted && this.underWay.size > 0)
      await Promise.race(this.underWay.keys());
    const maxTokens = Math.min(wanted, this.left() - promptTokens);
    if (maxTokens < Math.min(wanted, MIN_ANSWER_TOKENS)) {
      throw new StoryGraphError(
        'BUDGET_SPENT',
        `Stopped at ${this.budgetTokens - this.left()} tokens, since the next call could pass the budget of ${this.budgetTokens}. Reading the file again goes on from here.`,
      );
    }
    const reply = call(maxTokens).then((usage) => this.add(usage));
    const ended: Promise<unknown> = reply
      .catch(() => undefined)
      .then(() => this.underWay.delete(ended));
    this.underWay.set(ended, promptTokens + maxTokens);
    await ended;
    return reply;
  }

  private left(): number {
    const { promptTokens, completionTokens } = this.spent;
    return [...this.underWay.values()].reduce(
      (left, reserved) => left - reserved,
      this.budgetTokens - promptTokens - completionTokens,
    );
  }

  private add<Reply extends Usage>(reply: Reply): Reply {
    const { calls, promptTokens, completionTokens } = this.spent;
    this.spent = {
      ...this.spent,
      calls: calls + 1,
      promptTokens: promptTokens + reply.promptTokens,
      completionTokens: completionTokens + reply.completionTokens,
    };
    return reply;
  }
}
