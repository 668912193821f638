import type { Role } from './roles.js';

interface VerbRules {
  readonly needsTarget: boolean;
  /** The roles that it implies. */
  readonly actor?: Role;
  readonly target?: Role;
}

const VERB_TABLE = {
  KILLED: { needsTarget: true, actor: 'KILLER', target: 'VICTIM' },
  FRAMED: { needsTarget: true, target: 'FRAMED_SUSPECT' },
  WITNESSED: { needsTarget: false, actor: 'WITNESS' },
  BETRAYED: { needsTarget: true, actor: 'BETRAYER', target: 'BETRAYED' },
  ALLIED_WITH: { needsTarget: true, actor: 'ALLY', target: 'ALLY' },
  DISCOVERED: { needsTarget: false, actor: 'DETECTIVE' },
  PRESENT: { needsTarget: false },
  EXONERATED: { needsTarget: true },
} as const satisfies Record<string, VerbRules>;

export type Verb = keyof typeof VERB_TABLE;

export const VERBS: Readonly<Record<Verb, VerbRules>> = VERB_TABLE;
