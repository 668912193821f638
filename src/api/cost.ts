import {
  defaultFieldResolver,
  type FieldNode,
  getNullableType,
  type GraphQLField,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isIntrospectionType,
  isListType,
  isObjectType,
  OperationTypeNode,
} from 'graphql';
import { StoryGraphError } from '../domain/errors.js';
import { getOrCreate } from '../platform/collections.js';
import { shapeOf } from './shape.js';

/** Fields that work through a whole story or call a model, in values that take about as long. */
const FLAT_COSTS: Readonly<Record<string, number>> = {
  'Query.previewBook': 200_000,
  'Query.previewReading': 200_000,
  'Query.tryPlot': 10_000,
  'Story.export': 200_000,
  'Story.verification': 200_000,
  'Story.search': 5_000,
  'Story.searchEvents': 5_000,
  'Story.strongestPath': 1_000,
  'Story.centrality': 5_000,
  'Story.factions': 5_000,
  'Story.turningPoints': 5_000,
  'Story.plotCheck': 5_000,
  'Story.likelyDuplicates': 5_000,
};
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

type Metered = GraphQLField<unknown, { budget: Budget }>;

function meter(field: Metered, flatCost = 0): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (root, args, context, info) => {
    const charged = (result: unknown) => {
      context.budget.spend(costOf(context.budget, result, info), info);
      return result;
    };
    context.budget.spend(flatCost, info);
    const result = resolve(root, args, context, info);
    return result instanceof Promise ? result.then(charged) : charged(result);
  };
}

/** Only lists, pages and long texts make an answer grow, so no other field pays for the counting. */
export function enforceCost(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields() as Record<string, Metered>)) {
      const path = `${type.name}.${field.name}`;
      const result = getNullableType(field.type);
      const grows = isListType(result) || result.name.endsWith('Connection');
      if (grows || path === 'Chapter.text' || path in FLAT_COSTS) meter(field, FLAT_COSTS[path]);
    }
  }
}
