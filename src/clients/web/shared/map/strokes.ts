import { shortened } from '../words.js';
import { type Bond, wordsOf } from './bonds.js';
import { CROWD, type Figure, LINE_HEIGHT, smallTypeOf } from './figures.js';
import {
  along,
  boundsOf,
  type Box,
  type Curve,
  curveBetween,
  distance,
  overlap,
  type Point,
  steps,
} from './geometry.js';
import { textWidth } from './text-width.js';

/** A bond as it is drawn. Its curve runs from left to right, which is how its words are read. */
export interface Stroke {
  readonly bond: Bond;
  readonly ends: Bond['ends'];
  readonly curve: Curve;
  readonly words: string;
  readonly wordsAt: Point & { angle: number };
  /** False where the words would cover others. */
  readonly hasRoom: boolean;
}

const BENDS = [0.1, -0.1, 0.24, -0.24, 0.4, -0.4];
const LENGTHS_OF_WORDS = [32, 18];
const PLACES_FOR_WORDS = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];

const touch = (some: readonly Box[], others: readonly Box[]) =>
  some.some((box) => others.some((other) => overlap(box, other)));

const traceOf = (curve: Curve, count: number): Box[] =>
  steps(count).map((t) => {
    const { x, y } = along(curve, t);
    return { x, y, width: 0, height: 0 };
  });

/** The medallion and the name, without the room that is kept around them. */
function inkOf({ centre: { x, y }, radius, box, lines }: Figure, fontSize: number): Box[] {
  const height = lines.length * fontSize * LINE_HEIGHT;
  return [
    { x, y, width: 2 * radius + 2, height: 2 * radius + 2 },
    { x, y: y + radius + 3 + height / 2, width: box.width - 6, height },
  ];
}

/** The gentlest curve that passes behind the fewest others. */
function curveAround(from: Figure, to: Figure, figures: readonly Figure[], bounds: Box): Curve {
  const others = figures.filter((figure) => figure !== from && figure !== to);
  const length = distance(from.centre, to.centre);
  // In a crowd every way passes someone, and wide detours only add to the tangle.
  const options = BENDS.slice(0, figures.length > CROWD ? 2 : undefined).map((bend) => {
    const curve = curveBetween(
      from.centre,
      to.centre,
      Math.sign(bend) * Math.min(140, Math.abs(bend) * length),
    );
    const points = traceOf(curve, 16);
    return {
      curve,
      hits:
        points.filter((point) => !overlap(point, bounds)).length +
        others.filter(({ box }) => points.some((point) => overlap(point, box))).length,
    };
  });
  return options.reduce((best, option) => (option.hits < best.hits ? option : best)).curve;
}

/** Italics run narrower than `textWidth` allows for. */
export const widthOfWords = (words: string, fontSize: number) =>
  0.84 * textWidth(words, fontSize) + 9;

/** Slanted words, as a row of small squares. */
function squaresOf(words: string, { x, y, angle }: Stroke['wordsAt'], fontSize: number): Box[] {
  const reach = Math.max(0, (widthOfWords(words, fontSize) - fontSize) / 2);
  return steps(Math.ceil(reach / 5) + 1, -reach, reach).map((offset) => ({
    x: x + offset * Math.cos(angle),
    y: y + offset * Math.sin(angle),
    width: fontSize + 1,
    height: fontSize + 1,
  }));
}

/** The earlier a bond comes, the better its claim to room for its words. */
export function strokesOf(
  bonds: readonly Bond[],
  figures: readonly Figure[],
  fontSize: number,
  isWorded: (bond: Bond) => boolean,
): Stroke[] {
  const byKey = new Map(figures.map((figure) => [figure.key, figure]));
  const bounds = boundsOf(figures.map(({ box }) => box));
  const lines = bonds.map((bond) => {
    const [a, b] = bond.ends;
    const [left, right] = [byKey.get(a.key)!.centre, byKey.get(b.key)!.centre];
    const ends = (left.x - right.x || left.y - right.y) < 0 ? bond.ends : ([b, a] as const);
    return {
      bond,
      ends,
      curve: curveAround(byKey.get(ends[0].key)!, byKey.get(ends[1].key)!, figures, bounds),
    };
  });
  const traces = lines.map(({ bond, curve }) => (isWorded(bond) ? traceOf(curve, 40) : []));
  const taken = figures.flatMap((figure) => inkOf(figure, fontSize));
  return lines.map((line, index) => {
    const whole = wordsOf(line.bond, line.ends[0]);
    const wordings = [...new Set(LENGTHS_OF_WORDS.map((most) => shortened(whole, most)))];
    const spots = (isWorded(line.bond) ? wordings : []).flatMap((words) =>
      PLACES_FOR_WORDS.map((t) => ({
        words,
        t,
        squares: squaresOf(words, along(line.curve, t), smallTypeOf(fontSize)),
      })),
    );
    const free = spots.filter(({ squares }) => !touch(squares, taken));
    const others = free.length > 0 ? traces.toSpliced(index, 1).flat() : [];
    const spot =
      free.find(({ words, squares }) => words === free[0]?.words && !touch(squares, others)) ??
      free[0];
    taken.push(...(spot?.squares ?? []));
    return {
      ...line,
      words: spot?.words ?? wordings[0]!,
      wordsAt: along(line.curve, spot?.t ?? 0.5),
      hasRoom: spot !== undefined,
    };
  });
}

/** The outline of a stroke, which at each end is as wide as that end's feeling is strong. */
export function outlineOf({ curve, ends: [from, to] }: Stroke, widest: number): Point[] {
  const side = (sign: number) =>
    steps(16).map((t) => {
      const { x, y, angle } = along(curve, t);
      const strength = Math.abs(from.strength) * (1 - t) + Math.abs(to.strength) * t;
      const reach = (sign * (1 + widest * strength)) / 2;
      return { x: x - reach * Math.sin(angle), y: y + reach * Math.cos(angle) };
    });
  return [...side(1), ...side(-1).reverse()];
}
