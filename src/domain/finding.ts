export type FindingKind = 'QUOTE' | 'NODE' | 'EDGE';

export interface Finding {
  readonly kind: FindingKind;
  readonly message: string;
}

const MAX_SHOWN = 120;

/** A value as it may stand in a message. */
export function shown(value: unknown): string {
  const text = value == null ? 'nothing' : JSON.stringify(value);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN).toWellFormed()}…` : text;
}
