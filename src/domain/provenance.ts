/**
 * How an interaction follows from its quote: the narration states it, a character says it, it is
 * inferred, or the two merely appear together.
 */
export const BASES = ['STATED', 'SAID', 'INFERRED', 'CO_PRESENCE'] as const;

export type Basis = (typeof BASES)[number];

export const ORIGINS = ['DIRECT', 'LOCAL_READER', 'LLM_READER'] as const;

export type Origin = (typeof ORIGINS)[number];
