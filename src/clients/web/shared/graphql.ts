import { initGraphQLTada, type TadaDocumentNode } from 'gql.tada';
import type { introspection } from '../schema-types.js';

/** Types an operation's answer and variables from schema.graphql. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  scalars: { DateTime: string; ID: string };
  disableMasking: true;
}>();

export type Ask = <Data, Variables>(
  operation: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Data>;

/** Which story to read, and as of when. */
export interface Scope {
  readonly story: string;
  readonly asOf: ReturnType<typeof graphql.scalar<'MomentInput'>> | null;
}
