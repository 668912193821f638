import { type Block, joinLines } from './manuscript.js';

/** A chapter is plain text, so a script is set as printed plays are, which every reader knows. */
export function speech(speaker: string, text: string): Block {
  const label = joinLines(speaker).replace(/[.:]$/, '').toUpperCase();
  return { kind: 'speech', text: `${label}. ${text}` };
}

export function bracketed(direction: string): string {
  const inner = direction.trim().replace(/^[[(]([^]*)[\])]\.?$/, '$1');
  return `[${inner.replaceAll('[', '(').replaceAll(']', ')')}]`;
}

export const direction = (text: string): Block => ({ kind: 'direction', text: bracketed(text) });
