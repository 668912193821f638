import type { TadaDocumentNode } from 'gql.tada';
import type { Input } from '../../operations/graphql.js';

export { graphql } from '../../operations/graphql.js';

export type Ask = <Data, Variables>(
  operation: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Data>;

/** Which story to read, and as of when. */
export interface Scope {
  readonly story: string;
  readonly asOf: Input<'MomentInput'> | null;
}
