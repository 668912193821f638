import {
  caveatOf,
  counted,
  formerTie,
  namesOf,
  noLonger,
  oneLine,
  spelt,
} from '../../domain/wording.js';
import type { Bond, Evidence, Interaction, Moment, StoryEvent } from './fields.js';

export function whenOf({ chapter, day, date }: Moment): string {
  if (chapter !== null) return `chapter ${chapter}`;
  return date?.replace(/T.*/, '') ?? `day ${Number(day.toFixed(1))}`;
}

export function pairOf({ source, target, mutual }: Interaction): string {
  return `${source.name} ${mutual ? '↔' : '→'} ${target.name}`;
}

export function levelsOf({ attitude, proximity }: Bond | Interaction): string {
  return [attitude?.word, proximity?.word].filter(Boolean).join(', ');
}

export function citationOf({ quote, chapter, ...marks }: Evidence): string {
  const notes = [chapter && `chapter ${chapter.number}`, caveatOf(marks)].filter(Boolean);
  // Speech brings its own marks.
  const marked = /["“”]/.test(quote) ? oneLine(quote) : `“${oneLine(quote)}”`;
  return `${marked} (${notes.join(', ')})`;
}

/** "the last 3 of 10 steps", or "10 steps" where all are shown. */
export function someOf(which: string, shown: number, total: number, noun: string): string {
  return `${shown < total ? `the ${which} ${shown} of ` : ''}${counted(total, noun)}`;
}

export function signed(strength: number): string {
  return `${strength < 0 ? '' : '+'}${strength.toFixed(2)}`;
}

/** "friend", "former enemy" */
export const tiesOf = ({ ties, formerTies }: Pick<Bond, 'ties' | 'formerTies'>) => [
  ...ties.map(spelt),
  ...formerTies.map(formerTie),
];

/** "enemy, no longer a friend" */
export const tieChangeOf = ({ tie, endedTies }: Interaction) =>
  [...(tie ? [spelt(tie)] : []), ...endedTies.map(noLonger)].join(', ');

const MAX_NAMED = 4;

/** "actor: Wren; target: Bram" */
export const partsOf = ({ participants }: StoryEvent) =>
  participants
    .filter(({ characters }) => characters.length > 0)
    .map(
      ({ part, characters: all }) =>
        `${part}: ${all.length > MAX_NAMED ? all.length : namesOf(all)}`,
    )
    .join('; ');
