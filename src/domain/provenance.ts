/**
 * How an interaction follows from its quote: the narration states it, a character says it, it is
 * inferred, or the two merely appear together.
 */
export const BASES = ['STATED', 'SAID', 'INFERRED', 'CO_PRESENCE'] as const;

export type Basis = (typeof BASES)[number];

export const ORIGINS = ['DIRECT', 'LOCAL_READER', 'LLM_READER', 'IMPORTED'] as const;

export type Origin = (typeof ORIGINS)[number];

/** Only a reader's claims may be replaced by a later reading. All others are the user's own. */
export const isFromReader = (origin: Origin) =>
  origin === 'LOCAL_READER' || origin === 'LLM_READER';
