import type { Row, Table } from './table.js';

const isBlank = (cell = '') => /^(?:0+(?:[.,]0+)?|-|x|n\/?a)?$/i.test(cell);

/** A square of numbers, with the same names down the side as along the top, as edges. Undefined for anything else. */
export function edgesOfMatrix([header = [], ...records]: readonly (readonly string[])[]):
  Table | undefined {
  // R writes no cell above the names of the rows.
  const names = header.length === records.length ? header : header.slice(1);
  const rowOf = new Map(records.map(([name, ...cells]) => [name, cells]));
  if (
    names.length < 2 ||
    records.length !== names.length ||
    !names.every((name) => rowOf.has(name))
  )
    return undefined;
  const weightOf = (from: number, to: number) => {
    const cell = rowOf.get(names[from])?.[to];
    return from === to || isBlank(cell) ? undefined : cell;
  };
  const pairs = names.flatMap((_, from) => names.map((_, to) => [from, to] as const));
  // Half a matrix says as much as a symmetric one.
  const isHalf = (side: number) =>
    pairs.every(([from, to]) => (to - from) * side <= 0 || !weightOf(from, to));
  const isSymmetric = pairs.every(([from, to]) => weightOf(from, to) === weightOf(to, from));
  const lineOf = new Map(records.map(([name], at) => [name, at + 2]));
  const rows = pairs.flatMap(([from, to]): Row | [] => {
    const weight = weightOf(from, to);
    if (!weight || (isSymmetric && to < from)) return [];
    const cells = Object.entries({ source: names[from]!, target: names[to]!, weight });
    return { line: lineOf.get(names[from])!, cells };
  });
  return { holds: 'interactions', isUndirected: isSymmetric || isHalf(1) || isHalf(-1), rows };
}
