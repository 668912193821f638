import { z } from 'zod';
import { DIMENSIONS } from '../../domain/dimensions.js';
import type { Effect } from '../../domain/event-kinds.js';
import type { Evidence } from '../../domain/evidence/evidence.js';
import type { RevealedName } from '../../domain/ledger/entries.js';
import { type NamedRole, ROLES } from '../../domain/roles.js';
import type { SettingsChange } from '../../domain/settings.js';
import { TIES } from '../../domain/ties.js';
import { MAX_CHAPTER, MAX_DAY, type Moment } from '../../domain/time.js';
import { SUBJECT_KINDS } from '../../domain/vocabulary.js';
import { OWN_KEY } from '../../domain/writes/draft.js';

/** A check for every field, so that a field added to the stored format does not compile without one. */
export type Checks<T> = { readonly [Field in keyof Required<T>]: z.ZodType<T[Field]> };

/** Refuses other fields, which would be a later version's, or would be taken for another entry's. */
export const shape = <T>(checks: Checks<T>) => z.strictObject(checks) as unknown as z.ZodType<T>;

/** Unlike `z.record`, this also checks what stands under a key such as `__proto__`. */
export function dictionary<T>(key: z.ZodType<string>, value: z.ZodType<T>) {
  return z
    .custom<object>((given) => typeof given === 'object' && given !== null && !Array.isArray(given))
    .transform((given): unknown => Object.entries(given))
    .pipe(z.array(z.tuple([key, value])))
    .transform((pairs) => Object.fromEntries(pairs));
}

const within = (limit: number) => z.number().min(-limit).max(limit);

export const text = z.string();
export const texts = z.array(text);
export const key = z.string().regex(OWN_KEY);
export const keys = z.array(key);
export const flag = z.boolean().optional();
export const count = z.int().min(0);
export const share = z.number().min(0).max(1);
export const signedShare = within(1);
export const chapter = count.max(MAX_CHAPTER);
export const chapterKey = z.string().regex(/^\d{1,5}$/);
// With these two, any day after any epoch is still a date. A chapter's end can lie past MAX_DAY.
export const day = within(5 * MAX_DAY);
export const instant = within(3.3e15);
export const dimension = z.enum(DIMENSIONS);
export const tie = z.enum(TIES);
export const kind = z.enum(SUBJECT_KINDS);
export const stance = z.enum(['SUPPORT', 'OPPOSE', 'NEUTRAL']);

export const moment = shape<Moment>({
  chapter: chapter.optional(),
  day: day.optional(),
  date: instant.optional(),
}).refine((at) => Object.keys(at).length === 1, 'expected one of chapter, day and date');

export const evidence = shape<Evidence>({
  quote: text,
  chapter: chapter.optional(),
  start: count.max(2 ** 30).optional(),
  offPage: flag,
}).refine(
  (cited) => cited.start === undefined || cited.chapter !== undefined,
  'expected a chapter',
);

export const revealedName = shape<RevealedName>({ name: text.min(1), revealedIn: chapter });
export const role = shape<NamedRole>({ role: z.enum(ROLES), word: text.optional() });

const effect = shape<Effect>({
  of: text,
  towards: text,
  dimension,
  change: signedShare,
  pulls: flag,
  byDivision: flag,
});
const halfLives = dictionary(dimension, z.number().positive().nullable());

export const settingsChange = shape<SettingsChange>({
  title: text.optional(),
  daysPerChapter: z
    .number()
    .positive()
    .max((5 * MAX_DAY) / MAX_CHAPTER)
    .optional(),
  epoch: instant.optional(),
  wallClock: flag,
  decays: flag,
  halfLives: halfLives.optional(),
  weights: dictionary(dimension, share).optional(),
  eventKinds: dictionary(text, z.array(effect)).optional(),
  pairHalfLives: dictionary(z.string().regex(/^.+\n.+$/), halfLives).optional(),
});
