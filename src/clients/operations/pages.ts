export interface Page<Node> {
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
