import { text } from 'node:stream/consumers';
import { messageOf, StoryGraphError } from '../../../domain/errors.js';
import type { Response } from '../../operations/send.js';
import type { CommonOptions } from '../common-options.js';
import { Session } from '../session.js';
import { printJson } from '../terminal.js';

export interface QueryOptions extends CommonOptions {
  readonly variables?: string;
}

function parseVariables(json: string): object {
  try {
    return JSON.parse(json) as object;
  } catch (error) {
    throw new StoryGraphError('INVALID_INPUT', `--variables is not JSON: ${messageOf(error)}`);
  }
}

function wasRefused({ data, errors }: Response): boolean {
  const payloads = Object.values(data ?? {}) as ({ userErrors?: unknown[] } | null)[];
  return errors !== undefined || payloads.some((payload) => payload?.userErrors?.length);
}

export async function query(operation: string, options: QueryOptions): Promise<void> {
  const variables = options.variables === undefined ? undefined : parseVariables(options.variables);
  const document = operation === '-' ? await text(process.stdin) : operation;
  await Session.run(options, async (session) => {
    const response = await session.send({ query: document, variables });
    printJson(response);
    if (wasRefused(response)) process.exitCode = 1;
  });
}
