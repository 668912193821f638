import { closest } from 'fastest-levenshtein';

/** In order of weight: where none is declared, the first that actions imply is primary. */
export const ROLES = [
  'KILLER',
  'VICTIM',
  'ACCOMPLICE',
  'FRAMED_SUSPECT',
  'DETECTIVE',
  'BETRAYER',
  'BETRAYED',
  'WITNESS',
  'SUSPECT',
  'ALLY',
  'BYSTANDER',
  'OTHER',
] as const;

export type Role = (typeof ROLES)[number];

export interface NamedRole {
  readonly role: Role;
  /** As given, for a role that is not in the list. */
  readonly word?: string;
}

const SYNONYMS: Readonly<Record<Role, string>> = {
  KILLER: 'murderer, murderess, culprit, assassin, perpetrator',
  VICTIM: 'murder victim, murdered, deceased',
  ACCOMPLICE: 'accessory, conspirator, co-conspirator',
  FRAMED_SUSPECT:
    'framed, red herring, scapegoat, patsy, fall guy, falsely accused, wrongly accused',
  DETECTIVE: 'investigator, sleuth',
  BETRAYER: 'betrayal, traitor',
  BETRAYED: '',
  WITNESS: 'eyewitness',
  SUSPECT: 'suspected, prime suspect',
  ALLY: 'allied, allies, alliance',
  BYSTANDER: 'innocent bystander, onlooker',
  OTHER: '',
};

/** Without case, an article, or anything between its letters. */
export function spelling(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^\s*(the|an?)\s+/, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const ROLE_OF_SPELLING = new Map(
  ROLES.flatMap((role) =>
    [role, ...SYNONYMS[role].split(',')]
      .filter(Boolean)
      .map((word) => [spelling(word), role] as const),
  ),
);

/** Never fails: an unknown role is OTHER, and keeps its word. */
export function parseRole(word: string): NamedRole {
  const form = spelling(word);
  const role =
    ROLE_OF_SPELLING.get(form) ??
    ROLE_OF_SPELLING.get(form.replace(/s$/, '')) ??
    ROLE_OF_SPELLING.get(form.replace(/es$/, ''));
  return role ? { role } : { role: 'OTHER', word: word.trim() };
}

export function nearestRole(word: string): Role {
  const form = spelling(word);
  const known = [...ROLE_OF_SPELLING.keys()].filter((key) => key !== 'other');
  const contained = known.filter((key) => form.includes(key)).sort((a, b) => b.length - a.length);
  return ROLE_OF_SPELLING.get(contained[0] ?? closest(form, known))!;
}

export function isSameRole(a: NamedRole, b: NamedRole): boolean {
  return a.role === b.role && spelling(a.word ?? '') === spelling(b.word ?? '');
}
