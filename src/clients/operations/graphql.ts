import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './schema-types.js';

/** Types an operation's answer and variables from schema.graphql. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  scalars: { DateTime: string; ID: string };
  disableMasking: true;
}>();

/** An input or an enum of the schema, by its name. */
export type Input<Name extends Parameters<typeof graphql.scalar>[0]> = NonNullable<
  ReturnType<typeof graphql.scalar<Name>>
>;
