import type { Graph } from '../queries.js';

type Nodes = readonly Graph['nodes'][number][];

/** An attribute that sorts people into a few groups, such as party. Each value has a colour. */
export interface Grouping {
  readonly name: string;
  readonly values: readonly string[];
}

const COLOURS = 5;

const valuesOf = (nodes: Nodes, name: string) =>
  nodes
    .flatMap(({ attributes }) =>
      attributes.filter((attribute) => attribute.name === name).map(({ value }) => value),
    )
    .sort();

/** The values among `planned` come first, so that no colour changes hands as the slider moves. */
export function groupingOf(nodes: Nodes, planned: Nodes = nodes): Grouping | undefined {
  return [...new Set(nodes.flatMap(({ attributes }) => attributes.map(({ name }) => name)))]
    .map((name) => ({
      name,
      values: [...new Set([...valuesOf(planned, name), ...valuesOf(nodes, name)])],
    }))
    .find(
      ({ name, values }) =>
        values.length >= 2 &&
        values.length <= COLOURS &&
        valuesOf(planned, name).length > values.length,
    );
}

/** The class that colours a node. */
export function groupOf({ attributes }: Nodes[number], grouping: Grouping | undefined): string {
  const value = attributes.find(({ name }) => name === grouping?.name)?.value;
  return grouping && value !== undefined ? `group-${grouping.values.indexOf(value)}` : '';
}
