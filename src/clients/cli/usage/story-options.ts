import { InvalidArgumentError, Option } from 'commander';
import { parseIsoDate } from '../../../domain/iso-date.js';
import type { AsOf } from '../../operations/story-client.js';

export const storyOption = () => new Option('--story <id>', 'default: the only one');

export function parseAsOf(text: string): AsOf {
  const [, chapter] = /^(?:chapter[ :=]?)?(\d+)$/i.exec(text) ?? [];
  if (chapter) return { chapter: Number(chapter) };
  const [, day] = /^day[ :=]?(-?\d+(?:\.\d+)?)$/i.exec(text) ?? [];
  if (day) return { day: Number(day) };
  if (parseIsoDate(text) !== undefined) return { date: text };
  throw new InvalidArgumentError('Give a chapter (12), a day ("day 30") or a date (1813-01-28).');
}

export const asOfOption = () =>
  new Option(
    '--as-of <moment>',
    'a chapter (12), which hides all that comes later; a day ("day 30"); or a date',
  ).argParser(parseAsOf);

export const jsonOption = () => new Option('--json', 'print JSON instead');
