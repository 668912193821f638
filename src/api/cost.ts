import { type FieldNode, type GraphQLResolveInfo, OperationTypeNode } from 'graphql';
import {
  getMetadataStorage,
  type MiddlewareFn,
  type NextFn,
  type ResolverData,
  UseMiddleware,
} from 'type-graphql';
import { StoryGraphError } from '../domain/errors.js';
import { getOrCreate } from '../platform/collections.js';
import { isConnection } from './pages.js';
import { shapeOf } from './shape.js';

const CHARACTERS_PER_VALUE = 200;
/** An item that is only counted or sorted costs far less than one that is sent. */
const COUNTED_PER_VALUE = 20;

/**
 * Counts the values of one answer as they are made. An estimate from `first` would refuse
 * ordinary queries, which nest pages of 500 that hold a handful each.
 */
export class Budget {
  private spent = 0;

  private readonly fieldCounts = new Map<FieldNode, number>();

  constructor(private readonly most: number) {}

  get isSpent(): boolean {
    return this.spent > this.most;
  }

  /** Each message of a subscription is an answer of its own. */
  renew(): void {
    this.spent = 0;
  }

  /** What one item of the list at this field costs. */
  costOfItem({ fieldNodes, fragments }: GraphQLResolveInfo): number {
    return getOrCreate(this.fieldCounts, fieldNodes[0]!, () => {
      const sets = fieldNodes.flatMap(({ selectionSet }) => selectionSet ?? []);
      return 1 + shapeOf(sets, fragments).fields;
    });
  }

  spend(values: number, { operation }: GraphQLResolveInfo): void {
    this.spent += values;
    if (!this.isSpent) return;
    const answer =
      operation.operation === OperationTypeNode.MUTATION
        ? 'The write was made, but its answer'
        : 'The answer';
    throw new StoryGraphError(
      'TOO_LARGE',
      `${answer} would cost over ${this.most} values. Ask for smaller pages or fewer fields.`,
    );
  }
}

function costOf(budget: Budget, result: unknown, info: GraphQLResolveInfo): number {
  if (Array.isArray(result)) return result.length * budget.costOfItem(info);
  if (typeof result === 'string') return result.length / CHARACTERS_PER_VALUE;
  return ((result as { totalCount?: number } | null)?.totalCount ?? 0) / COUNTED_PER_VALUE;
}

/** Charges for an answer by its size. */
export const metered: MiddlewareFn<{ budget: Budget }> = async ({ context, info }, next) => {
  context.budget.spend(0, info);
  const result: unknown = await next();
  context.budget.spend(costOf(context.budget, result, info), info);
  return result;
};

/** For a field that works through a whole story or calls a model, in values that take as long. */
export function Costs(values: number): MethodDecorator {
  return UseMiddleware(({ context, info }: ResolverData<{ budget: Budget }>, next: NextFn) => {
    context.budget.spend(values, info);
    return next();
  });
}

/**
 * Call before the schema is built. Middleware makes a field async, so it is kept to lists and
 * pages, which are what make an answer grow.
 */
export function meterListsAndPages(): void {
  const { fields, fieldResolvers, queries } = getMetadataStorage();
  // In this order, since type-graphql learns that a type is a list when it is first asked for it.
  const grows = (getType?: () => unknown, options?: { array?: boolean }) =>
    isConnection(getType?.()) || options?.array;
  for (const { target, name, getType, typeOptions } of fields)
    if (grows(getType, typeOptions)) UseMiddleware(metered)(target.prototype as object, name);
  for (const { target, methodName, getType, typeOptions } of fieldResolvers)
    if (grows(getType, typeOptions)) UseMiddleware(metered)(target.prototype as object, methodName);
  for (const { target, methodName, getReturnType, returnTypeOptions } of queries)
    if (grows(getReturnType, returnTypeOptions))
      UseMiddleware(metered)(target.prototype as object, methodName);
}
