import { casual, GB, type Chrono } from 'chrono-node/en';
import { parseIsoDate } from './iso-date.js';
import { MS_PER_MINUTE } from './time.js';

function dateBy(parser: Chrono, text: string): number | undefined {
  const [{ text: read, start, end } = {}] = parser.parse(text);
  const isWhole = (['year', 'month', 'day'] as const).every((part) => start?.isCertain(part));
  if (read !== text || !start || end || !isWhole) return undefined;
  const stated = (part: Parameters<typeof start.get>[0]) =>
    (start.isCertain(part) && start.get(part)) || 0;
  const date = new Date(0);
  date.setUTCFullYear(stated('year'), stated('month') - 1, stated('day'));
  date.setUTCHours(stated('hour'), stated('minute'), stated('second'));
  return date.getTime() - stated('timezoneOffset') * MS_PER_MINUTE;
}

/**
 * A date as people write it, in milliseconds since 1970. Undefined for what is no date, lacks a
 * full year, or could be either of two, as 01/02/2024 is unless `isDayFirst` says which.
 */
export function parseWrittenDate(text: string, isDayFirst?: boolean): number | undefined {
  if (/^[+-]?\d{4,6}-\d\d-\d\d(?:$|T|\s[\d:.,Z+-]+$)/i.test(text)) return parseIsoDate(text);
  if (!/\d{4}/.test(text)) return undefined;
  const [dayFirst, monthFirst] = [dateBy(GB, text), dateBy(casual, text)];
  if (isDayFirst !== undefined) return isDayFirst ? dayFirst : monthFirst;
  const dates = new Set([dayFirst, monthFirst].filter((date) => date !== undefined));
  return dates.size === 1 ? [...dates][0] : undefined;
}
