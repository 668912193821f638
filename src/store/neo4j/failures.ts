import neo4j, { type Neo4jError } from 'neo4j-driver';
import { type ErrorCode, StoryGraphError } from '../../domain/errors.js';

export interface Server {
  readonly address: string;
  /** Undefined for the user's home database. */
  readonly database: string | undefined;
}

export function unreachable({ address }: Server, cause: unknown): StoryGraphError {
  const message = `Neo4j at ${address} cannot be reached just now. Try again shortly.`;
  return new StoryGraphError('STORE_UNAVAILABLE', message, { cause });
}

/** What the user can do about a failure that trying again does not mend. Undefined for any other. */
export function explain(
  error: Neo4jError,
  { address, database }: Server,
): StoryGraphError | undefined {
  const failure = (code: ErrorCode, message: string) =>
    new StoryGraphError(code, `Neo4j at ${address} ${message}`, { cause: error });
  const { code, message } = error;
  if (code.endsWith('.Security.CredentialsExpired'))
    return failure(
      'STORE_PASSWORD_EXPIRED',
      'wants a new password for this user. Change it in Neo4j Browser, and set NEO4J_PASSWORD to it.',
    );
  if (code.endsWith('.Security.Forbidden'))
    return failure(
      'STORE_PRIVILEGE_MISSING',
      `took the login, but the user lacks a privilege. The architect role has all that is needed. Neo4j says: ${message}`,
    );
  if (code.includes('.Security.') && !neo4j.isRetryableError(error))
    return failure(
      'STORE_LOGIN_REFUSED',
      'refused the login. Check NEO4J_USERNAME and NEO4J_PASSWORD.',
    );
  if (code.endsWith('DatabaseNotFound'))
    return failure(
      'STORE_DATABASE_NOT_FOUND',
      database === undefined
        ? 'has no home database for this user. Name one in NEO4J_DATABASE.'
        : `has no database "${database}". Check NEO4J_DATABASE.`,
    );
  if (code.endsWith('MemoryPoolOutOfMemoryError'))
    return failure(
      'TOO_LARGE',
      'allows a transaction less memory than the write needs. Send it in smaller batches.',
    );
  if (/No space left on device/i.test(message))
    return failure('STORE_FULL', 'has a full disk. Free some space, restart Neo4j and try again.');
  if (code.includes('.DatabaseError.Transaction.'))
    return failure(
      'STORE_UNAVAILABLE',
      'cannot run transactions, as happens when its disk is full. See its log, restart it and try again.',
    );
  return undefined;
}
