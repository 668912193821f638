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

interface Page<Node> {
  readonly nodes: readonly Node[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

export async function allPages<Node>(
  pageAfter: (after: string | null) => Promise<Page<Node> | null | undefined>,
  enough = Infinity,
): Promise<Node[]> {
  const nodes: Node[] = [];
  for (let after: string | null = null; ;) {
    const page = await pageAfter(after);
    nodes.push(...(page?.nodes ?? []));
    if (!page?.pageInfo.hasNextPage || nodes.length >= enough) return nodes;
    after = page.pageInfo.endCursor;
  }
}
