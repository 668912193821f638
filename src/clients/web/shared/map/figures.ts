import { nameParts } from '../../../../domain/names.js';
import type { Graph } from '../queries.js';
import { shortened } from '../words.js';
import { bondsOf, isEnmity, mainBonds } from './bonds.js';
import type { Box, Point, Size } from './geometry.js';
import { wishedPlaces } from './layout.js';
import { Seating } from './seating.js';
import { textWidth } from './text-width.js';

type Node = Graph['nodes'][number];

/** A subject as it is drawn: a medallion at `centre`, with the lines of its name below. */
export type Figure = Node & {
  readonly box: Box;
  readonly centre: Point;
  readonly radius: number;
  readonly lines: readonly string[];
};

/** How large things are drawn, and the area that each figure is given. */
export interface Scale {
  readonly radius: number;
  readonly fontSize: number;
  readonly area: number;
}

export const DOZEN = 12;
/** With more figures than this, edges are worded only on request. */
export const CROWD = 30;
export const LINE_HEIGHT = 1.2;
const LONGEST_LINE = 18;
/** The smallest type, shrunk as far as a map may be, is still over 10 pixels. */
export const SMALLEST_TYPE = 12;
const MOST_SHRINK = 1.15;

export const smallTypeOf = (fontSize: number) => Math.max(SMALLEST_TYPE, fontSize - 2);

export function scaleFor(count: number, { width }: Size): Scale {
  if (count > CROWD) return { radius: 7, fontSize: 12, area: 9_400 };
  if (count > DOZEN || width < 500) return { radius: 17, fontSize: 13, area: 15_500 };
  return { radius: 27, fontSize: 15, area: 25_000 };
}

/** On one line if it is short, else broken at the space nearest to its middle. */
function linesOf(name: string): string[] {
  const words = name.trim().split(/\s+/);
  if (name.length <= 12 || words.length === 1) return [shortened(words.join(' '), LONGEST_LINE)];
  const breaks = words
    .slice(1)
    .map((_, index) => [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')]);
  const longest = (lines: string[]) => Math.max(...lines.map((line) => line.length));
  return breaks
    .reduce((a, b) => (longest(b) < longest(a) ? b : a))
    .map((line) => shortened(line, LONGEST_LINE));
}

export function initialsOf(name: string): string {
  const { words } = nameParts(name);
  return words
    .slice(0, 2)
    .map(([letter]) => letter!.toUpperCase())
    .join('');
}

/** A seating for this graph in about this much room. A crowd is drawn smaller, and then taller. */
export function seatingFor(graph: Graph, room: Size, scale: Scale): Seating {
  const needed = graph.nodes.length * scale.area;
  const shrink = Math.min(MOST_SHRINK, Math.max(1, Math.sqrt(needed / (room.width * room.height))));
  const width = room.width * shrink;
  const frame = { width, height: Math.max(room.height * shrink, needed / width) };
  const keys = graph.nodes.map(({ key }) => key);
  const all = bondsOf(graph);
  // A crowd's factions are held together by good feeling, and by more bonds than are drawn.
  const bonds =
    keys.length > CROWD
      ? mainBonds(
          all.filter((bond) => !isEnmity(bond)),
          keys.length,
          5,
        )
      : mainBonds(all, keys.length);
  return new Seating(frame, wishedPlaces(keys, bonds, frame));
}

export function figuresOf(graph: Graph, seating: Seating, { radius, fontSize }: Scale): Figure[] {
  const pieces = graph.nodes.map(({ key, name }) => {
    const lines = linesOf(name);
    const width = Math.max(2 * radius, ...lines.map((line) => textWidth(line, fontSize))) + 6;
    return { key, lines, width, height: 2 * radius + 2 * fontSize * LINE_HEIGHT + 8 };
  });
  const places = seating.seat(pieces, bondsOf(graph));
  const greatest = Math.max(1, ...graph.nodes.map(({ prominence }) => prominence));
  return graph.nodes.map((node, index) => {
    const { lines, width, height } = pieces[index]!;
    const { x, y } = places.get(node.key)!;
    return {
      ...node,
      lines,
      box: { x, y, width, height },
      centre: { x, y: y - height / 2 + radius + 2 },
      radius: radius * (0.55 + 0.45 * Math.sqrt(node.prominence / greatest)),
    };
  });
}
