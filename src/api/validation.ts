import { type ValidationError, validateSync } from 'class-validator';
import { type ErrorCode, StoryGraphError } from '../domain/errors.js';
import type { Path, Problem } from '../domain/writes/draft.js';

const CODES: Readonly<Record<string, ErrorCode>> = {
  isFilled: 'REQUIRED',
  maxLength: 'TOO_LARGE',
  arrayMaxSize: 'TOO_LARGE',
};

function problemsIn(errors: readonly ValidationError[], parent: Path = []): Problem[] {
  return errors.flatMap(({ property, constraints = {}, children = [] }) => {
    const path = [...parent, property];
    const own = Object.entries(constraints)
      .slice(0, 1)
      .map(([constraint, message]) => ({
        path,
        message: `${message}.`,
        code: CODES[constraint] ?? 'INVALID_INPUT',
      }));
    return [...own, ...problemsIn(children, path)];
  });
}

export const MAX_BATCH = 200_000;

/** Asked first, since checking each item of an oversized list would take long itself. */
export function oversizedListsOf(input: object): Problem[] {
  return Object.entries(input)
    .filter(([, list]) => Array.isArray(list) && list.length > MAX_BATCH)
    .map(([field]) => ({
      path: [field],
      code: 'TOO_LARGE',
      message: `One request may have ${MAX_BATCH} ${field} at most. Send them in several.`,
    }));
}

/** Mutations validate by hand, so that these problems come back together with the domain's. */
export function problemsOf(input: object): Problem[] {
  return problemsIn(
    validateSync(input, { skipMissingProperties: true, forbidUnknownValues: false }),
  );
}

/** For the arguments of queries. TypeGraphQL's own check would resolve an import for each. */
export function validateArguments(value: unknown): void {
  if (!value || typeof value !== 'object') return;
  if (Array.isArray(value)) return value.forEach(validateArguments);
  const problems = problemsOf(value);
  if (problems[0])
    throw new StoryGraphError(problems[0].code, problems.map(({ message }) => message).join(' '));
}

/**
 * Reads refuse the ids that writes refuse. SQLite cuts a text at a NUL and mends half a surrogate
 * pair, so it would answer with another story.
 */
export function checkIdentifier(name: string, id: string): void {
  if (/[\p{Cc}\p{Cs}]/u.test(id))
    throw new StoryGraphError('INVALID_INPUT', `${name} must not hold control characters.`);
}
