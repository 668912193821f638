/** The value that `share` of the values do not exceed; 0 where there are none. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? 0;
}

export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
