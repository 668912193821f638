import { parse as parseCsv } from 'csv-parse/sync';
import { parse as parseYaml } from 'yaml';
import { messageOf, StoryGraphError } from '../../../domain/errors.js';
import { foldName } from '../../../domain/names.js';

const SEPARATORS = [':', '=', ',', ';', '|', '\t'];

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
  if ('characters' in data) return rowsOfData(data.characters);
  if ('name' in data && typeof data.name === 'string')
    return [[data.name, ...namesIn('aliases' in data ? data.aliases : null)]];
  return Object.entries(data).map(([name, aliases]) => [name, ...namesIn(aliases)]);
}

function rowsOfLines(text: string): string[][] {
  const rows = parseCsv(text, {
    delimiter: SEPARATORS,
    relax_column_count: true,
    relax_quotes: true,
    comment: '#',
    comment_no_infix: true,
  });
  return rows
    .filter(([name = '']) => !/^(name|character|sep)$/i.test(name.trim()))
    .map(([name = '', ...aliases]) => [name.replace(/^\s*[-*•]\s+/, ''), ...namesIn(aliases)]);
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
  if (cast.length === 0)
    throw invalid('it names nobody. Write a character to a line, as "Name: alias, alias".');
  const twice = cast.find(
    ({ name }, index) => cast.findIndex((other) => foldName(other.name) === foldName(name)) < index,
  );
  if (twice) throw invalid(`it lists ${twice.name} twice.`);
  return cast;
}
