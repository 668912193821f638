interface Traits {
  /** For a request that is refused before GraphQL sees it. Default: 400. */
  readonly status?: number;
  /** The same request may succeed later. */
  readonly retryable?: true;
}

/** Every code that an error or a warning can carry. `docs/reference/errors.md` is tested against this. */
const ERRORS = {
  INVALID_INPUT: {},
  REQUIRED: {},
  TOO_LARGE: {},
  INVALID_CURSOR: {},
  STORY_NOT_FOUND: {},
  SUBJECT_NOT_FOUND: {},
  INTERACTION_NOT_FOUND: {},
  CORRECTION_NOT_FOUND: {},
  TIE_NOT_FOUND: {},
  ACTION_NOT_FOUND: {},
  EVENT_NOT_FOUND: {},
  ROLE_NOT_FOUND: {},
  JOB_NOT_FOUND: {},
  PASSAGE_NOT_WAITING: {},
  READING_BUSY: { retryable: true },
  AMBIGUOUS_NAME: {},
  KIND_CONFLICT: {},
  SELF_RELATIONSHIP: {},
  UNSUPPORTED_TYPE: {},
  UNSUPPORTED_PAIRING: {},
  LEVEL_OUT_OF_RANGE: {},
  INVALID_WORD: {},
  LEVEL_MISMATCH: {},
  VAGUE_LABEL: {},
  QUOTE_NOT_FOUND: {},
  QUOTE_IN_OTHER_CHAPTER: {},
  QUOTE_TOO_LONG: {},
  CHAPTER_CITED: {},
  INVALID_MOMENT: {},
  NO_EPOCH: {},
  REQUEST_ID_REUSED: {},
  STORY_EXISTS: {},
  STORY_DAMAGED: {},
  UNKNOWN_EVENT_KIND: {},
  PLOT_CONTRADICTION: {},
  UNKNOWN_ROLE: {},
  UNVERIFIED_EVIDENCE: {},
  SIMILAR_NAME: {},
  EMPTY_BOOK: {},
  DAMAGED_BOOK: {},
  UNSUPPORTED_BOOK: {},
  STORY_HAS_BOOK: {},
  CHAPTER_GAP: {},
  DAMAGED_EXPORT: {},
  EXPORT_TOO_NEW: {},
  EMBEDDER_UNAVAILABLE: {},
  MODEL_UNAVAILABLE: {},
  MODEL_FAILED: {},
  BUDGET_SPENT: {},
  STORE_UNAVAILABLE: { retryable: true },
  STORE_TIMEOUT: { retryable: true },
  STORE_FULL: { retryable: true },
  STORE_DAMAGED: {},
  STORE_TOO_NEW: {},
  STORE_LOGIN_REFUSED: {},
  STORE_PASSWORD_EXPIRED: {},
  STORE_PRIVILEGE_MISSING: {},
  STORE_DATABASE_NOT_FOUND: {},
  UNAUTHENTICATED: { status: 401 },
  FORBIDDEN: { status: 403 },
  RATE_LIMITED: { status: 429, retryable: true },
  QUEUE_FULL: { retryable: true },
  INTERNAL_ERROR: { status: 500 },
} satisfies Record<string, Traits>;

export type ErrorCode = keyof typeof ERRORS;

export const ERROR_CODES = Object.keys(ERRORS) as readonly ErrorCode[];

export const traitsOf = (code: ErrorCode): Traits => ERRORS[code] ?? {};

export const isRetryable = (code: ErrorCode): boolean => traitsOf(code).retryable ?? false;

/** A failure whose message is meant for the user. Anything else is logged and masked. */
export class StoryGraphError extends Error {
  override readonly name: string = 'StoryGraphError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is StoryGraphError {
  return error instanceof StoryGraphError && codes.includes(error.code);
}

/** The store as a whole is at fault, and no request or story. */
export function isStoreFault(error: unknown): boolean {
  return error instanceof StoryGraphError && error.code.startsWith('STORE_');
}

export function messageOf(error: unknown): string {
  return String((error as Error | undefined)?.message ?? error);
}
