import { type Bond, joins } from './bonds.js';
import {
  type Box,
  distance,
  overlap,
  type Places,
  type Point,
  roomForEach,
  type Size,
} from './geometry.js';

interface Piece extends Size {
  readonly key: string;
}

const GRID = 10;
const MARGIN = 8;
/** How many pixels it is worth going out of the way for each pixel of elbow room. */
const PRICE_OF_CROWDING = 1.5;

/** The free spot nearest to the wish. Where the frame is full, it is below the frame. */
function freeSpot(
  piece: Piece,
  wish: Point,
  taken: readonly Box[],
  frame: Size,
  room: number,
): Point {
  const [insetX, insetY] = [piece.width / 2 + MARGIN, piece.height / 2 + MARGIN];
  let best: Point | undefined;
  let lowest = Infinity;
  for (let y = insetY; y <= frame.height - insetY || !best; y += GRID) {
    for (let x = insetX; x <= Math.max(insetX, frame.width - insetX); x += GRID) {
      const box = { x, y, width: piece.width, height: piece.height };
      const detour = distance(box, wish);
      if (detour >= lowest || taken.some((other) => overlap(box, other))) continue;
      const nearest = taken.reduce((least, other) => Math.min(least, distance(box, other)), room);
      const cost = detour + PRICE_OF_CROWDING * (room - nearest);
      if (cost < lowest) [best, lowest] = [{ x, y }, cost];
    }
  }
  return best;
}

/** Places pieces without overlap, and remembers them, so that no one moves while they are shown. */
export class Seating {
  private readonly remembered = new Map<string, Point>();
  private shown = new Set<string>();
  private readonly room: number;

  constructor(
    readonly frame: Size,
    private readonly wishes: Places,
  ) {
    this.room = 0.75 * roomForEach(frame, wishes.size);
  }

  seat(pieces: readonly Piece[], bonds: readonly Bond[]): Places {
    const taken = new Map<string, Box>();
    const take = (piece: Piece, place: Point) => {
      taken.set(piece.key, { ...place, width: piece.width, height: piece.height });
      this.remembered.set(piece.key, place);
    };
    for (const piece of pieces.filter(({ key }) => this.shown.has(key))) {
      // A longer name may have been revealed, which needs more room.
      const place = this.remembered.get(piece.key)!;
      if (![...taken.values()].some((box) => overlap(box, { ...place, ...piece })))
        take(piece, place);
    }
    const waiting = pieces.filter(({ key }) => !taken.has(key));
    const isExpected = ({ key }: Piece) => Number(this.wishes.has(key));
    for (const piece of waiting.sort((a, b) => isExpected(b) - isExpected(a))) {
      const wish =
        this.remembered.get(piece.key) ??
        this.wishes.get(piece.key) ??
        this.besideFriend(piece, bonds, taken);
      take(piece, freeSpot(piece, wish, [...taken.values()], this.frame, this.room));
    }
    this.shown = new Set(taken.keys());
    return taken;
  }

  private besideFriend({ key }: Piece, bonds: readonly Bond[], taken: Places): Point {
    const friend = bonds
      .filter((bond) => joins(bond, key))
      .flatMap(({ ends }) => ends.map((end) => taken.get(end.key)))
      .find(Boolean);
    return friend ?? { x: this.frame.width / 2, y: this.frame.height / 2 };
  }
}
