import { type ValidationError, validateSync } from 'class-validator';
import type { ErrorCode } from '../domain/errors.js';
import type { Path, Problem } from '../domain/writes/draft.js';

const CODES: Readonly<Record<string, ErrorCode>> = {
  isFilled: 'REQUIRED',
  maxLength: 'TOO_LARGE',
  arrayMaxSize: 'TOO_LARGE',
};

export function problemsIn(errors: readonly ValidationError[], parent: Path = []): Problem[] {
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

/** Mutations validate by hand, so that these problems come back together with the domain's. */
export function problemsOf(input: object): Problem[] {
  return problemsIn(
    validateSync(input, { skipMissingProperties: true, forbidUnknownValues: false }),
  );
}
