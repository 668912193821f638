import type { GraphQLFormattedError } from 'graphql';
import type { Backend } from '../backend.js';
import { Context } from '../context.js';
import { Budget } from '../cost.js';
import { formatError } from '../format-error.js';
import type { Grant } from '../grant.js';
import { type ApiKey, KeyRing } from './keys.js';
import { Limiter, type Limits } from './limits.js';
import { Metrics } from './metrics.js';

export interface GuardOptions {
  /** With a list, even an empty one, every caller needs a key. */
  readonly keys?: readonly ApiKey[] | KeyRing;
  readonly limits?: Partial<Limits>;
}

interface Answered {
  readonly type: string;
  readonly name?: string | null;
  readonly errors?: readonly unknown[];
  readonly isRepeat?: boolean;
}

/** What every operation passes, whether it comes by HTTP or by socket. */
export class Guards {
  readonly keys: KeyRing;
  readonly limiter: Limiter;
  readonly metrics: Metrics;

  constructor(
    readonly service: Backend,
    { keys, limits }: GuardOptions,
  ) {
    this.keys = keys instanceof KeyRing ? keys : new KeyRing(keys);
    this.limiter = new Limiter(service.ledgers.memory, limits);
    this.metrics = new Metrics(service);
  }

  contextOf(grant: Grant): Context {
    return new Context(this.service, grant, new Budget(this.limiter.limits.answerValues));
  }

  /** Counts and logs an operation. Its text and variables are the user's, and stay out of the log. */
  recordOperation({ grant }: Context, start: number, details: Answered): void {
    const milliseconds = performance.now() - start;
    this.metrics.operations.observe({ type: details.type }, milliseconds / 1_000);
    this.service.log.debug?.(
      { ...details, caller: grant.name, milliseconds },
      'Answered an operation',
    );
  }

  /** The error as a caller gets it: coded, counted, and masked if it was unexpected. */
  readonly formatError = (
    formatted: GraphQLFormattedError,
    thrown: unknown,
  ): GraphQLFormattedError => {
    const told = formatError(formatted, thrown, this.service.log);
    const { code } = told.extensions ?? {};
    this.metrics.errors.inc({ code: typeof code === 'string' ? code : 'GRAPHQL_ERROR' });
    return told;
  };
}
