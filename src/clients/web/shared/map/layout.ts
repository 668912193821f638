import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { type Bond, joins, warmthOf, weightOf } from './bonds.js';
import {
  clamp,
  cross,
  distance,
  type Places,
  type Point,
  roomForEach,
  type Size,
} from './geometry.js';

const INSET = { x: 52, y: 40 };
/** What a crossing costs, against 1 for an edge as long as the room between neighbours. */
const PRICE_OF_CROSSING = 4;
/** With more edges than this, counting crossings takes too long and gains too little. */
const MAX_EDGES_TO_UNTANGLE = 60;

function cloudOf(keys: readonly string[], bonds: readonly Bond[]): Point[] {
  const nodes = keys.map((key) => ({ key, x: NaN, y: NaN }));
  const links = bonds.map((bond) => ({ source: bond.ends[0].key, target: bond.ends[1].key, bond }));
  const springs = forceLink<(typeof nodes)[number], (typeof links)[number]>(links)
    .id(({ key }) => key)
    .distance(({ bond }) => (warmthOf(bond) < 0 ? 160 : 70))
    .strength(({ bond }) => (warmthOf(bond) < 0 ? 0.03 : 0.15 + 0.4 * Math.min(1, weightOf(bond))));
  forceSimulation(nodes)
    .force('springs', springs)
    .force('charge', forceManyBody().strength(-400))
    .force('x', forceX().strength(0.05))
    .force('y', forceY().strength(0.05))
    .stop()
    .tick(300);
  return nodes;
}

/** Turns a cloud of points about the origin so that it is longest from left to right. */
function lengthwise(points: readonly Point[]): Point[] {
  const sum = (term: (point: Point) => number) =>
    points.reduce((total, point) => total + term(point), 0);
  const angle =
    Math.atan2(
      2 * sum(({ x, y }) => x * y),
      sum(({ x, y }) => x * x - y * y),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

/** Stretches values over a length, mostly by rank, so that an outlier does not squeeze the rest. */
function spread(values: readonly number[], length: number, inset: number): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const [least, range] = [sorted[0]!, sorted.at(-1)! - sorted[0]!];
  return values.map((value) => {
    const rank = sorted.indexOf(value) / (sorted.length - 1);
    const share = range > 0 ? 0.35 * ((value - least) / range) + 0.65 * rank : 0.5;
    return inset + share * (length - 2 * inset);
  });
}

/** Fills the frame evenly with a cloud, and keeps who is near whom. */
function fitted(cloud: readonly Point[], frame: Size): Point[] {
  const turned = lengthwise(cloud);
  const [long, short] = [turned.map(({ x }) => x), turned.map(({ y }) => y)];
  const isWide = frame.width >= frame.height;
  const insetX = Math.max(INSET.x, frame.width / (cloud.length + 2));
  const insetY = Math.max(INSET.y, frame.height / (cloud.length + 2));
  const ys = spread(isWide ? short : long, frame.height, insetY);
  const points = spread(isWide ? long : short, frame.width, insetX).map((x, index) => ({
    x,
    y: ys[index]!,
  }));
  const jostling = forceSimulation(points)
    .force('room', forceCollide(roomForEach(frame, cloud.length) / 2))
    .stop();
  for (let tick = 0; tick < 120; tick++) {
    jostling.tick();
    for (const point of points) {
      point.x = clamp(point.x, insetX, frame.width - insetX);
      point.y = clamp(point.y, insetY, frame.height - insetY);
    }
  }
  return points;
}

/** Lets two change places wherever that makes their edges shorter, or fewer of them cross. */
function untangle(places: Map<string, Point>, bonds: readonly Bond[], room: number): void {
  const lineOf = ({ ends }: Bond) => [places.get(ends[0].key)!, places.get(ends[1].key)!] as const;

  const costOf = (bond: Bond) => {
    const line = lineOf(bond);
    const crossings = bonds.filter((other) => cross(line, lineOf(other))).length;
    return (
      (warmthOf(bond) < 0 ? 0.1 : 1) * (distance(...line) / room) ** 2 +
      PRICE_OF_CROSSING * crossings
    );
  };
  const swap = (a: string, b: string) => {
    const place = places.get(a)!;
    places.set(a, places.get(b)!).set(b, place);
  };
  const members = [...places.keys()].map((key) => ({
    key,
    own: bonds.filter((bond) => joins(bond, key)),
  }));
  for (let round = 0; round < 4; round++) {
    for (const [index, a] of members.entries()) {
      for (const b of members.slice(index + 1)) {
        const cost = () => [...a.own, ...b.own].reduce((sum, bond) => sum + costOf(bond), 0);
        const before = cost();
        swap(a.key, b.key);
        if (cost() >= before) swap(a.key, b.key);
      }
    }
  }
}

/** Where each would like to be: near friends and kin, with the whole frame in use. */
export function wishedPlaces(keys: readonly string[], bonds: readonly Bond[], frame: Size): Places {
  const points = fitted(cloudOf(keys, bonds), frame);
  const places = new Map(keys.map((key, index) => [key, points[index]!]));
  if (bonds.length <= MAX_EDGES_TO_UNTANGLE)
    untangle(places, bonds, roomForEach(frame, keys.length));
  return places;
}
