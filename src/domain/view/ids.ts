import type { Lens } from './lens.js';

/** Differs for each story and each lens, so that a client's cache keeps them apart. */
export function idOf(key: string, story: string, { idSuffix }: Lens): string {
  return `${key}@story:${encodeURIComponent(story)}${idSuffix}`;
}

/** A key is returned as it is. */
export function keyOfId(id: string): string {
  return id.replace(/(@story:[^@]*)?(@(chapter|day|knownBy):[^@]*)*$/i, '');
}
