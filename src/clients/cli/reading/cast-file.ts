import { parse as parseCsv } from 'csv-parse/sync';
import { parse as parseYaml } from 'yaml';
import { messageOf, StoryGraphError } from '../../../domain/errors.js';
import { foldName } from '../../../domain/names.js';

const SEPARATORS = [':', '=', ',', ';', '|', '\t'];
const NAME_HEADING = /^(?:(?:character|full) )?(?:name|character)s?$/i;
const NAME_PART_HEADING = /^(?:first|given|middle|last|family|sur) ?name$/i;
const ALIAS_HEADING =
  /^(?:alias(?:es)?|nick ?names?|other names?|a\.?k\.?a\.?|also (?:called|known as))(?: ?\d+)?$/i;
const FORM = 'Write a character to a line, as "Name: alias, alias".';

function namesIn(value: unknown): string[] {
  if (value == null) return [];
  if (Array.isArray(value)) return value.flatMap(namesIn);
  if (typeof value === 'string') return value.split(/[,;|]/);
  throw new Error(`expected names, and found ${JSON.stringify(value)}`);
}

/** Each character as a list of names. */
function rowsOfData(data: unknown): string[][] {
  if (Array.isArray(data))
    return data.flatMap((item) => (Array.isArray(item) ? [namesIn(item)] : rowsOfData(item)));
  if (typeof data !== 'object' || data === null) return [namesIn(data)];
  const fields = Object.entries(data);
  const under = (heading: RegExp) =>
    fields.filter(([key]) => heading.test(key)).map(([, value]) => value as unknown);
  const [[list], [name]] = [under(/^(?:characters|cast)$/i), under(NAME_HEADING)];
  if (list) return rowsOfData(list);
  if (typeof name === 'string') return [[name, ...namesIn(under(ALIAS_HEADING))]];
  return fields.map(([name, aliases]) => [name, ...namesIn(aliases)]);
}

const cellsOf = (text: string, delimiter: string[]) =>
  parseCsv(text, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    comment: '#',
    comment_no_infix: true,
  });

/** Under a header, only the columns that it calls names or aliases count. */
function rowsOfSheet(text: string): string[][] | undefined {
  const delimiter = [/[,;\t|]/.exec(text)?.[0] ?? ','];
  const [header = []] = cellsOf(text.trimStart().split('\n', 1)[0] ?? '', delimiter);
  const columns = (heading: RegExp) => header.flatMap((text, at) => (heading.test(text) ? at : []));
  const [whole] = columns(NAME_HEADING);
  const naming = whole === undefined ? columns(NAME_PART_HEADING) : [whole];
  if (naming.length === 0) return undefined;
  const [, ...rows] = cellsOf(text.trimStart(), delimiter);
  return rows
    .map((row) => [
      naming.map((at) => row[at]).join(' '),
      ...namesIn(columns(ALIAS_HEADING).map((at) => row[at])),
    ])
    .filter(([name]) => /\p{L}/u.test(name!));
}

/** "Name: …" on one line, and "Aliases: …" or anything else on those below. */
function rowsOfCards(text: string): string[][] | undefined {
  const rows: string[][] = [];
  for (const [, field = '', value = ''] of text.matchAll(/^[^\S\n]*([^:\n]+): *(\S.*)/gm)) {
    if (NAME_HEADING.test(field) && !ALIAS_HEADING.test(value)) rows.push([value]);
    else if (ALIAS_HEADING.test(field)) rows.at(-1)?.push(...namesIn(value));
  }
  return rows.length > 0 && /^\s*name:/i.test(text) ? rows : undefined;
}

function rowOfLine(line: string, index: number): string[] {
  const plain = line
    .replace(/^\s*(?:[-*•]|\d+[.)])\s+/, '')
    .replace(/^([^():]+) \(([^()]+)\)\s*$/, '$1: $2')
    .replace(/,? a\.?k\.?a\.? /gi, ', ');
  const [[name = '', ...aliases] = []] = cellsOf(plain, SEPARATORS);
  const names = [name, ...namesIn(aliases)];
  if (names.some((form) => /[()]| [-–—] |^\s*\d+\s*$/.test(form)))
    throw new Error(`line ${index + 1} could be read in several ways: "${line.trim()}". ${FORM}`);
  return NAME_HEADING.test(name) ? [] : names;
}

function rowsOfLines(saved: string): string[][] {
  const text = saved.replace(/\r\n?/g, '\n').replace(/^"?sep=.*/i, '');
  return rowsOfCards(text) ?? rowsOfSheet(text) ?? text.split('\n').map(rowOfLine);
}

/** JSON or YAML, else a character to a line: `Name: alias, alias`, or the same as a spreadsheet's rows. */
export function parseCast(filename: string, text: string) {
  const invalid = (reason: string) =>
    new StoryGraphError('INVALID_INPUT', `${filename} is not a cast list: ${reason}`);
  let rows: string[][];
  try {
    rows =
      /\.(json|ya?ml)$/i.test(filename) || /^\s*[[{]/.test(text)
        ? rowsOfData(parseYaml(text))
        : rowsOfLines(text);
  } catch (error) {
    throw invalid(messageOf(error));
  }
  const cast = rows.flatMap((row) => {
    const [name, ...aliases] = row.map((form) => form.trim()).filter(Boolean);
    return name === undefined ? [] : { name, aliases };
  });
  if (cast.length === 0) throw invalid(`it names nobody. ${FORM}`);
  const twice = cast.find(
    ({ name }, index) => cast.findIndex((other) => foldName(other.name) === foldName(name)) < index,
  );
  if (twice) throw invalid(`it lists ${twice.name} twice.`);
  return cast;
}
