import type { FastifyInstance } from 'fastify';
import type { TadaDocumentNode } from 'gql.tada';
// The printer alone, so that a command with --url does not load all of graphql.
import { print } from 'graphql/language/printer.js';
import { type ErrorCode, messageOf, StoryGraphError } from '../../domain/errors.js';

export interface Operation {
  readonly query: string;
  readonly variables?: object;
}

export interface Response<Data = unknown> {
  readonly data?: Data | null;
  readonly errors?: readonly { message: string; extensions?: { code?: string } }[];
}

export type Send = (operation: Operation) => Promise<Response>;

interface UserError {
  readonly code: string;
  readonly message: string;
}

/** No answer came. `wasDelivered` is false only when the request certainly did not arrive. */
export class Unreachable extends StoryGraphError {
  constructor(
    message: string,
    readonly wasDelivered: boolean,
  ) {
    super('STORE_UNAVAILABLE', message);
  }
}

const headersFor = (key?: string) => ({
  'content-type': 'application/json',
  ...(key && { authorization: `Bearer ${key}` }),
});

export function sendInProcess(app: FastifyInstance, key?: string): Send {
  return async (payload) =>
    (
      await app.inject({ method: 'POST', url: '/graphql', headers: headersFor(key), payload })
    ).json<Response>();
}

export function sendOverHttp(url: string, key?: string): Send {
  return async (operation) => {
    const request = {
      method: 'POST',
      headers: headersFor(key),
      body: JSON.stringify(operation),
    };
    const response = await fetch(url, request).catch((error: Error) => {
      const cause = (error.cause ?? error) as NodeJS.ErrnoException;
      throw new Unreachable(
        `Cannot reach StoryGraph at ${url}: ${messageOf(cause) || cause.code}.`,
        cause.code !== 'ECONNREFUSED',
      );
    });
    const body = (await response.json().catch(() => undefined)) as Response | undefined;
    if (body?.data !== undefined || body?.errors) return body;
    throw new Unreachable(
      `${url} answered with HTTP ${response.status}, and not with GraphQL.`,
      response.status !== 503,
    );
  };
}

/** The data of an operation, or its first error thrown. */
export async function askText<Data>(send: Send, query: string, variables?: object): Promise<Data> {
  const { data, errors: [error] = [] } = await send({ query, variables });
  if (error)
    throw new StoryGraphError(
      (error.extensions?.code ?? 'INTERNAL_ERROR') as ErrorCode,
      error.message,
    );
  return data as Data;
}

/** As `askText`, with the types of a `graphql()` operation. */
export function ask<Data, Variables extends object>(
  send: Send,
  operation: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  return askText(send, print(operation), variables);
}

export function throwIfRefused(userErrors: readonly UserError[]): void {
  const [first] = userErrors;
  if (first)
    throw new StoryGraphError(
      first.code as ErrorCode,
      userErrors.map(({ message }) => message).join('\n'),
    );
}
