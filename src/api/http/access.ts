import { isIP } from 'node:net';
import { StoryGraphError } from '../../domain/errors.js';

export interface AccessOptions {
  /** Origins whose pages may call the API, besides those on localhost. `*` allows all. */
  readonly cors?: readonly string[];
  /** Names by which the service may be addressed, besides localhost. */
  readonly allowedHosts?: readonly string[];
  /** Whether the service listens beyond loopback, and so may be addressed by any IP address. */
  readonly isExposed?: boolean;
}

const urlOf = (text: string) => (URL.canParse(text) ? new URL(text) : undefined);

const withoutBrackets = (hostname: string) => hostname.replace(/^\[(.*)\]$/, '$1');

export function isLoopback(hostname: string): boolean {
  const name = withoutBrackets(hostname).toLowerCase();
  return isIP(name)
    ? name === '::1' || name.startsWith('127.')
    : name === 'localhost' || name.endsWith('.localhost');
}

export function parseOrigin(text: string): string {
  const origin = text === '*' ? text : urlOf(text)?.origin;
  if (origin && origin !== 'null') return origin;
  throw new StoryGraphError(
    'INVALID_INPUT',
    `"${text}" is not an origin. Give the scheme too, as in https://example.com.`,
  );
}

/**
 * Why a request must be refused, if it must. A page on any site can reach loopback, either directly
 * or under a name of its own that it has pointed there.
 */
export function refusalOf(
  { host = '', origin }: { host?: string; origin?: string },
  options: AccessOptions,
): string | undefined {
  const { cors = [], allowedHosts = [], isExposed = false } = options;
  const addressed = urlOf(`http://${host}`);
  const hostname = addressed?.hostname ?? '';
  const isKnownHost =
    isLoopback(hostname) ||
    allowedHosts.some((name) => name.toLowerCase() === hostname) ||
    (isExposed && isIP(withoutBrackets(hostname)) > 0);
  if (!isKnownHost)
    return `This service does not answer as "${host}". Start it with --allow-host to add a name.`;

  if (origin === undefined || cors.includes('*') || cors.includes(origin)) return undefined;
  const page = urlOf(origin);
  if (page && (isLoopback(page.hostname) || page.host === addressed?.host)) return undefined;
  return `Pages on ${origin} may not call this service. Start it with --cors to allow an origin.`;
}
