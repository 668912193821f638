const ISO_DATE =
  /^([+-]?\d{4,6})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:Z|([+-])(\d\d)(?::?(\d\d))?)?)?$/i;
const MAX_YEAR = 99_999;

/**
 * Milliseconds since 1970, or undefined for anything that is not a real date. `Date.parse` will
 * not do: it misreads four-digit years BC, rolls 30 February over, and assumes the local zone.
 */
export function parseIsoDate(text: string): number | undefined {
  const match = ISO_DATE.exec(text.trim());
  if (!match) return undefined;
  const part = (index: number) => Number(match[index] ?? 0);
  const [year, month, day, hour, minute, second] = [
    part(1),
    part(2) - 1,
    part(3),
    part(4),
    part(5),
    part(6),
  ];
  const date = new Date(0);
  date.setUTCFullYear(year, month, day);
  if (Math.abs(year) > MAX_YEAR || date.getUTCMonth() !== month || date.getUTCDate() !== day)
    return undefined;
  if (Math.max(hour, part(9)) > 23 || Math.max(minute, second, part(10)) > 59) return undefined;
  const zoneMinutes = (match[8] === '-' ? -1 : 1) * (part(9) * 60 + part(10));
  const milliseconds = Number((match[7] ?? '').padEnd(3, '0').slice(0, 3));
  return date.setUTCHours(hour, minute - zoneMinutes, second, milliseconds);
}

export function formatIsoDate(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/^-00(?=\d{4}-)/, '-');
}
