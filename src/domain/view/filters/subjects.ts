import type { Attribute } from '../../ledger/entries.js';
import { foldName } from '../../names.js';
import type { Subject } from '../roster.js';

export function hasAttributes(
  { attributes }: Subject,
  wanted: readonly Attribute[] | null | undefined,
): boolean {
  const isSame = (a: Attribute, b: Attribute) =>
    foldName(a.name) === foldName(b.name) && foldName(a.value) === foldName(b.value);
  return wanted?.every((attribute) => attributes.some((own) => isSame(own, attribute))) ?? true;
}
