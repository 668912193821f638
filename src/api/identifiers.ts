import {
  defaultFieldResolver,
  getNamedType,
  type GraphQLFieldResolver,
  GraphQLID,
  type GraphQLSchema,
} from 'graphql';
import { StoryGraphError } from '../domain/errors.js';

type Resolver = GraphQLFieldResolver<unknown, unknown, Record<string, unknown>>;

function checked(names: readonly string[], resolve: Resolver = defaultFieldResolver): Resolver {
  return (root, args, context, info) => {
    const broken = names.find((name) => /[\p{Cc}\p{Cs}]/u.test(String(args[name])));
    if (broken)
      throw new StoryGraphError('INVALID_INPUT', `${broken} must not hold control characters.`);
    return resolve(root, args, context, info);
  };
}

/**
 * Reads refuse the ids that writes refuse. SQLite cuts a text at a NUL and mends half a surrogate
 * pair, so it would answer with another story.
 */
export function enforceIdentifiers(schema: GraphQLSchema): void {
  const roots = [
    [schema.getQueryType()!, 'resolve'],
    [schema.getSubscriptionType()!, 'subscribe'],
  ] as const;
  for (const [root, entry] of roots) {
    for (const field of Object.values(root.getFields())) {
      const ids = field.args.filter(({ type }) => getNamedType(type) === GraphQLID);
      if (ids.length > 0)
        field[entry] = checked(
          ids.map(({ name }) => name),
          field[entry],
        );
    }
  }
}
