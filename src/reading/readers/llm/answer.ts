import { StoryGraphError } from '../../../domain/errors.js';
import { spelling } from '../../../domain/roles.js';

/** In the order in which they are applied: the cast is settled before any claim names it. */
export const ITEM_LISTS = [
  'wrongAliases',
  'notPeople',
  'characters',
  'narrator',
  'concepts',
  'entities',
  'ties',
  'interactions',
  'roles',
  'actions',
] as const;

export type ItemList = (typeof ITEM_LISTS)[number];

/** Parsed, and not yet trusted in any item. */
export interface Answer extends Record<ItemList, unknown[]> {
  readonly summary: string;
  readonly hasCrime: boolean;
  /** The fields that were not asked for. */
  readonly others: [string, unknown][];
}

/** Unwraps thinking tags and code fences. Undefined for anything that is not an answer. */
export function parseAnswer(text: string): Answer | undefined {
  const spoken = text.trimStart().startsWith('{')
    ? text
    : text.replace(/^[^]*?<\/(think|thinking|reasoning)>/i, '');
  let data: Record<string, unknown>;
  try {
    data = JSON.parse(
      spoken.slice(spoken.indexOf('{'), spoken.lastIndexOf('}') + 1),
    ) as typeof data;
  } catch {
    return undefined;
  }
  const { summary, hasCrime, ...lists } = data;
  if (!ITEM_LISTS.some((list) => Array.isArray(lists[list]))) return undefined;
  return {
    ...Object.fromEntries(ITEM_LISTS.map((list) => [list, [lists[list] ?? []].flat()])),
    summary: typeof summary === 'string' ? summary.trim() : '',
    hasCrime: hasCrime === true,
    others: Object.entries(lists).filter(([list]) => !ITEM_LISTS.includes(list as ItemList)),
  } as Answer;
}

const CONFIDENCES = { high: 0.9, medium: 0.6, low: 0.3 };
const MAX_TEXT_LENGTH = 2_000;

export function rejection(reason: string): StoryGraphError {
  return new StoryGraphError('INVALID_INPUT', reason);
}

/** Reads one item's fields, and throws the reason to reject it. */
export class Item {
  private readonly fields: Record<string, unknown>;

  constructor(value: unknown) {
    this.fields =
      typeof value === 'string' ? { name: value } : (Object(value) as Record<string, unknown>);
  }

  optional(field: string): string | undefined {
    const value = this.fields[field];
    if (value == null) return undefined;
    if (typeof value !== 'string' || value.length > MAX_TEXT_LENGTH)
      throw rejection(`The ${field} must be a short text.`);
    return value.trim() || undefined;
  }

  text(field: string): string {
    const value = this.optional(field);
    if (value === undefined) throw rejection(`The ${field} is missing.`);
    return value;
  }

  list(field: string): unknown[] {
    return [this.fields[field] ?? []].flat();
  }

  oneOf<Word extends string>(field: string, words: readonly Word[]): Word | undefined {
    const value = this.optional(field);
    const word = words.find((known) => spelling(known) === spelling(value ?? ''));
    if (value !== undefined && !word) throw rejection(`"${value}" is not an allowed ${field}.`);
    return word;
  }

  /** As an interaction takes it: a number, or a word. */
  level(field: 'attitude' | 'proximity'): object {
    const value = this.fields[field];
    if (value == null) return {};
    return typeof value === 'string' && Number.isNaN(Number(value))
      ? { [`${field}Word`]: value }
      : { [field]: Number(value) };
  }

  isTrue(field: string): boolean {
    return this.fields[field] === true;
  }

  confidence(): number {
    const value = this.fields.confidence;
    if (typeof value === 'number' && value >= 0 && value <= 1)
      return CONFIDENCES[value >= 0.8 ? 'high' : value >= 0.5 ? 'medium' : 'low'];
    return CONFIDENCES[this.oneOf('confidence', ['high', 'medium', 'low'] as const) ?? 'low'];
  }
}

export function awaitedBy(confidence: number): 'EVIDENCE' | 'REVIEW' | undefined {
  return confidence >= CONFIDENCES.high
    ? undefined
    : confidence >= CONFIDENCES.medium
      ? 'EVIDENCE'
      : 'REVIEW';
}
