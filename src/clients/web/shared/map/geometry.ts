export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Its point is its centre. */
export type Box = Point & Size;

export type Places = ReadonlyMap<string, Point>;

export const clamp = (value: number, min: number, max: number) =>
  Math.min(max, Math.max(min, value));

/** How far apart so many can stand in a frame. */
export function roomForEach({ width, height }: Size, count: number): number {
  return Math.min(220, Math.sqrt((width * height) / (count || 1)));
}

export const distance = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export function overlap(a: Box, b: Box): boolean {
  return (
    2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height
  );
}

export function boundsOf(boxes: readonly Box[]): Box {
  const xs = boxes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const ys = boxes.flatMap(({ y, height }) => [y - height / 2, y + height / 2]);
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

type Line = readonly [Point, Point];

/** Lines that only share an end do not cross. */
export function cross(a: Line, b: Line): boolean {
  const side = ([from, to]: Line, { x, y }: Point) =>
    (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  return side(a, b[0]) * side(a, b[1]) < 0 && side(b, a[0]) * side(b, a[1]) < 0;
}

/** A quadratic Bézier curve. */
export type Curve = readonly [from: Point, control: Point, to: Point];

/** `bend` is the control point's distance from the middle of the straight line. */
export function curveBetween(from: Point, to: Point, bend: number): Curve {
  const share = bend / distance(from, to);
  const control = {
    x: (from.x + to.x) / 2 - (to.y - from.y) * share,
    y: (from.y + to.y) / 2 + (to.x - from.x) * share,
  };
  return [from, control, to];
}

/** The point at `t`, from 0 to 1, and the direction there in radians. */
export function along([from, control, to]: Curve, t: number): Point & { angle: number } {
  const between = (a: Point, b: Point) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });
  const [early, late] = [between(from, control), between(control, to)];
  return { ...between(early, late), angle: Math.atan2(late.y - early.y, late.x - early.x) };
}

export const steps = (count: number, from = 0, to = 1) =>
  Array.from({ length: count + 1 }, (_, step) => from + ((to - from) * step) / count);

export const pointsOf = (points: readonly Point[]) =>
  points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
