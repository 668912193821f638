import { formatIsoDate, parseIsoDate } from '../../../domain/iso-date.js';
import { MS_PER_DAY } from '../../../domain/time.js';
import { parseWrittenDate } from '../../../domain/written-date.js';
import type { Source } from './source.js';

export const WHEN_FIELDS = { at: ['when'], chapter: [], day: [], date: [], time: [] } as const;

type WhenFields = Partial<Record<keyof typeof WHEN_FIELDS, Source>>;

/** What a file says of a moment. `clock` is in milliseconds after midnight. */
export interface When {
  readonly chapter?: number;
  readonly day?: number;
  readonly date?: number;
  readonly clock?: number;
}

const CLOCK =
  /(?:^|[\s,]+(?:at\s+)?)(?:(noon|midnight)|(\d\d?)(?:[:.](\d\d))?\s*([ap])\.?m\.?|(\d\d?):(\d\d)(?::(\d\d))?)$/i;
const FORMS = 'Write "chapter 3", "day 2", "day 2 21:30", "9:30 pm" or "1926-10-01 21:30".';

function clockOf(
  source: Source,
  [text, word, hour12, minute12, half, hour, minute, second]: RegExpExecArray,
): number {
  if (word) return /noon/i.test(word) ? MS_PER_DAY / 2 : 0;
  const [hours, minutes, seconds] = [
    Number(hour12 ?? hour),
    Number(minute12 ?? minute ?? 0),
    Number(second ?? 0),
  ];
  if (hours > (half ? 12 : 23) || Math.max(minutes, seconds) > 59)
    source.fail(`"${text.trim()}" is not a time of day.`);
  return (
    (((half ? (hours % 12) + (/p/i.test(half) ? 12 : 0) : hours) * 60 + minutes) * 60 + seconds) *
    1000
  );
}

function parseWhen(source: Source, unit = ''): When {
  if (source.isMapping) return whenOf(source.fields(WHEN_FIELDS));
  const text = source.text();
  const date = parseIsoDate(text);
  if (date !== undefined) return { date };
  const time = CLOCK.exec(text);
  const clock = time ? { clock: clockOf(source, time) } : {};
  const rest = text.slice(0, time?.index).replace(/^(?=-?[\d.]+$)/, unit);
  const [, chapter, day] =
    /^(?:ch(?:apter|\.)?\s*(\d+)|day\s*(-?\d+(?:\.\d+)?))$/i.exec(rest) ?? [];
  if (chapter) return { chapter: Number(chapter), ...clock };
  if (day) return { day: Number(day), ...clock };
  const written = parseWrittenDate(rest);
  if (rest === '' || written !== undefined) return { ...(rest && { date: written }), ...clock };
  return source.fail(`Cannot tell when "${text}" is. ${FORMS}`);
}

export function whenOf({ at, chapter, day, date, time }: WhenFields): When {
  return {
    ...(chapter && parseWhen(chapter, 'chapter ')),
    ...(day && parseWhen(day, 'day ')),
    ...(date && parseWhen(date)),
    ...(time && parseWhen(time)),
    ...(at && parseWhen(at)),
  };
}

/** Turns a file's times into moments, refusing mixtures whose order would be a guess. */
export class Timekeeper {
  private style?: string;

  /** `usual` is the file's own day or date, on which bare clock times fall. */
  constructor(private readonly usual: When) {}

  /** A chapter given beside a time is the chapter that reveals it. */
  momentOf(source: Source, when: When): { at: object; revealedIn?: number } {
    const { chapter, clock = 0 } = when;
    const hasOwnDay = when.day !== undefined || when.date !== undefined;
    if (!hasOwnDay && when.clock === undefined)
      return chapter === undefined
        ? source.fail(`Say when this happens. ${FORMS}`)
        : { at: { chapter } };
    const { day, date } = hasOwnDay ? when : this.usual;
    const style =
      date !== undefined ? 'dates' : day !== undefined ? 'numbered days' : 'times without a day';
    if (style !== (this.style ??= style))
      source.fail(
        `The file mixes ${this.style} with ${style}. Keep to one, or give the file a "day" or "date" for its clock times.`,
      );
    return {
      at:
        date === undefined
          ? { day: (day ?? 0) + clock / MS_PER_DAY }
          : { date: formatIsoDate(date + clock) },
      revealedIn: chapter,
    };
  }
}
