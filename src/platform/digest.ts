import { createHash } from 'node:crypto';

/** 16 hex digits of SHA-256. */
export function digest(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}
