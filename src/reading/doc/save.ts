// A doc is a graph too deep for `v8.serialize`, which recurses: from a token to its person, to the
// next mention, and so on. So it is first laid out as a table, in which objects refer to rows.
import { deserialize, serialize } from 'node:v8';
import type { Doc } from './doc.js';

type Container = Map<unknown, unknown> | Set<unknown> | unknown[] | Record<string, unknown>;

/** A value, or the number of a row in brackets. */
type Cell = unknown;
type Row = readonly [kind: keyof typeof EMPTY, entries: readonly (readonly [Cell, Cell])[]];

const EMPTY = {
  Map: () => new Map(),
  Set: () => new Set(),
  Array: () => [],
  Object: () => ({}),
};

export function saveDoc(doc: Doc): Uint8Array {
  const numbers = new Map<object, number>([[doc, 0]]);
  const cellOf = (value: unknown): Cell => {
    if (typeof value !== 'object' || value === null) return value;
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    return [numbers.get(value)];
  };
  const rows: Row[] = [];
  for (const object of numbers.keys() as Iterable<Container>) {
    const kind = object.constructor.name as Row[0];
    if (!(kind in EMPTY)) throw new TypeError(`A doc must be plain data, and holds a ${kind}.`);
    const entries =
      kind === 'Object' ? Object.entries(object) : [...(object as Map<unknown, unknown>).entries()];
    rows.push([kind, entries.map(([key, value]) => [cellOf(key), cellOf(value)])]);
  }
  return serialize(rows);
}

export function loadDoc(bytes: Uint8Array): Doc {
  const rows = deserialize(bytes) as Row[];
  const objects: Container[] = rows.map(([kind]) => EMPTY[kind]());
  const valueOf = (cell: Cell) => (Array.isArray(cell) ? objects[cell[0] as number] : cell);
  rows.forEach(([, entries], number) => {
    const object = objects[number]!;
    for (const [key, value] of entries) {
      if (object instanceof Map) object.set(valueOf(key), valueOf(value));
      else if (object instanceof Set) object.add(valueOf(value));
      else (object as Record<string, unknown>)[key as string] = valueOf(value);
    }
  });
  return objects[0] as unknown as Doc;
}
