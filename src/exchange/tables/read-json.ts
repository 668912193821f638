import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { SubjectKind } from '../../domain/vocabulary.js';
import { contentOf, formOf, subjectColumn } from './columns.js';
import { type Cell, type Row, type Table, unreadable } from './table.js';

const LISTS = new Map<string, Omit<Table, 'rows'>>([
  ...['interactions', 'relationships', 'edges', 'links'].map(
    (name) => [name, { holds: 'interactions' }] as const,
  ),
  ...Object.entries<SubjectKind | undefined>({
    nodes: undefined,
    characters: 'CHARACTER',
    concepts: 'CONCEPT',
    entities: 'ENTITY',
  }).map(([name, kind]) => [name, { holds: 'subjects', kind }] as const),
]);

const fieldsOf = ({ type, children = [] }: Node) =>
  type === 'object'
    ? children.map(({ children: [name, value] = [] }) => [name!.value as string, value!] as const)
    : [];

const textOf = (node: Node) => String((node.value as string | null | undefined) ?? '').trim();

/** `evidence: { quote }` is the column "evidence.quote". */
function cellsOf(heading: string, node: Node): (readonly [string, Cell])[] {
  const { type, children = [] } = node;
  if (type === 'object') {
    const prefix = heading === '' || heading === 'attributes' ? '' : `${heading}.`;
    return fieldsOf(node).flatMap(([name, value]) => cellsOf(prefix + name, value));
  }
  if (type !== 'array') return textOf(node) ? [[heading, textOf(node)]] : [];
  if (children.every((item) => !item.children))
    return children.length > 0 ? [[heading, children.map(textOf).filter(Boolean)]] : [];
  return children.flatMap((item, index) => {
    const { name, value } = Object.fromEntries(fieldsOf(item));
    const isAttribute = heading === 'attributes' && name && value;
    return isAttribute ? cellsOf(textOf(name), value) : cellsOf(`${heading}.${index}`, item);
  });
}

/** Offsets come in rising order, so the text is gone through once. */
function lineCounter(text: string, firstLine: number): (offset: number) => number {
  let [line, next] = [firstLine, text.indexOf('\n')];
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}

function parsed(filename: string, text: string, firstLine = 1) {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const lineAt = lineCounter(text, firstLine);
  const rowOf = (node: Node): Row => ({
    line: lineAt(node.offset),
    cells: node.type === 'string' ? cellsOf('name', node) : cellsOf('', node),
  });
  if (root && errors.length === 0) return { root, rowOf };
  const { error, offset } = errors[0]!;
  const reason = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  throw unreadable(filename, lineAt(offset), `This is not JSON: ${reason.toLowerCase()}.`);
}

function tableOf(rows: readonly Row[]): Table {
  const headings = new Set(rows.flatMap(({ cells }) => cells.map(([heading]) => heading)));
  return { holds: contentOf([...headings]) ?? 'interactions', rows };
}

const idOf = ({ cells }: Row) => cells.find(([name]) => subjectColumn(name)?.column === 'id')?.[1];
const isEnd = (heading: string) => heading === 'source' || heading === 'target';

/** D3's links may name a node by its place in the list. They do if the ids will not serve, and the places will. */
function linkedByPlace(tables: readonly Table[]): Table[] {
  const nodes = tables.find(({ holds }) => holds === 'subjects')?.rows ?? [];
  const ids = nodes.map((row, at) => idOf(row) ?? `${at}`);
  const ends = tables
    .filter(({ holds }) => holds === 'interactions')
    .flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.filter(([name]) => isEnd(name))))
    .map(([, end]) => end);
  const known = new Set(ids);
  const arePlaces = !ends.every((end) => known.has(end)) && ends.every((end) => ids[Number(end)]);
  const mended = (row: Row, at: number, { rows, holds }: Table): Row['cells'] => {
    if (rows === nodes) return idOf(row) ? row.cells : [['id', `${at}`], ...row.cells];
    if (!arePlaces || holds === 'subjects') return row.cells;
    return row.cells.map(([name, cell]) => [name, isEnd(name) ? ids[Number(cell)]! : cell]);
  };
  return tables.map((table) => ({
    ...table,
    rows: table.rows.map((row, at) => ({ ...row, cells: mended(row, at, table) })),
  }));
}

function tablesOfDocument(filename: string, text: string): Table[] {
  const { root, rowOf } = parsed(filename, text);
  if (root.type === 'array') return [tableOf(root.children!.map(rowOf))];
  const fields = fieldsOf(root);
  const lists = fields.filter(([, { type }]) => type === 'array');
  if (!lists.some(([name]) => LISTS.has(formOf(name)))) return [tableOf([rowOf(root)])];
  const isUndirected = fields.some(([name, { value }]) => name === 'directed' && value === false);
  const linksByPlace = lists.some(([, { children }]) =>
    fieldsOf(children![0] ?? root).some(
      ([name, { type }]) => name === 'source' && type === 'number',
    ),
  );
  const tables = lists.flatMap(([name, list]) => {
    const [content, rows] = [LISTS.get(formOf(name)), list.children!.map(rowOf)];
    if (content) return { ...content, isUndirected, rows };
    if (rows.length === 0) return [];
    const known = [...LISTS.keys()].join(', ');
    throw unreadable(filename, rows[0]!.line, `An import cannot take "${name}", only ${known}.`);
  });
  return linksByPlace ? linkedByPlace(tables) : tables;
}

/** A list of objects, an object of such lists, or an object to a line. */
export function readJson(filename: string, text: string): Table[] {
  try {
    if (!/^\s*\{.*\}[^\S\n]*\n\s*\{/.test(text)) return tablesOfDocument(filename, text);
    const rows = text.split('\n').flatMap((line, index) => {
      if (!line.trim()) return [];
      const { root, rowOf } = parsed(filename, line, index + 1);
      return rowOf(root);
    });
    return [tableOf(rows)];
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw unreadable(filename, undefined, 'Its lists and objects are nested too deeply.');
  }
}
