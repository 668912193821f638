import type { Nullable } from '../../fields.js';

export type Range = Nullable<{ min: number; max: number }>;

export function within(range: Range | null | undefined, value: number | undefined): boolean {
  if (!range) return true;
  return (
    value !== undefined && value >= (range.min ?? -Infinity) && value <= (range.max ?? Infinity)
  );
}

export function among<T>(allowed: readonly T[] | null | undefined, value: T | undefined): boolean {
  return !allowed || (value !== undefined && allowed.includes(value));
}
