export const DIMENSIONS = ['POLITICAL', 'PERSONAL', 'MENTOR', 'RIVAL', 'FAMILY'] as const;

export type Dimension = (typeof DIMENSIONS)[number];

export type PerDimension<T> = Readonly<Record<Dimension, T>>;

export function perDimension<T>(valueOf: (dimension: Dimension) => T): Record<Dimension, T> {
  return {
    POLITICAL: valueOf('POLITICAL'),
    PERSONAL: valueOf('PERSONAL'),
    MENTOR: valueOf('MENTOR'),
    RIVAL: valueOf('RIVAL'),
    FAMILY: valueOf('FAMILY'),
  };
}
