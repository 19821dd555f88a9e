import { InputReader } from "@games/core";
import { distance, isSame } from "./engine/points";
import type { CatchOptions, HiddenSquare, Point } from "./types";

const KEYS = ["size", "glide", "fragile", "hidden", "maxTicks", "rightOfWay", "start"] as const;
export const LARGEST_SIZE = 100;
const MOST_TICKS = 100_000;
const MOST_HIDDEN = 10;
const LONGEST_WORM = 1000;
const USUAL_LENGTH = 5;

type Start = NonNullable<CatchOptions["start"]>;

export function parseOptions(input: unknown): CatchOptions {
  const fields = new InputReader(input).fields(KEYS);
  const size = readSize(fields.size);
  const start = fields.start.value === undefined ? undefined : readStart(fields.start, size);
  const options: CatchOptions = {
    size,
    glide: fields.glide.boolean(true),
    fragile: fields.fragile.boolean(false),
    hidden: Array.isArray(fields.hidden.value)
      ? readSquares(fields.hidden, size)
      : readCount(fields.hidden, size, start),
    maxTicks: fields.maxTicks.integer(1, MOST_TICKS, 3000),
  };
  if (fields.rightOfWay.value !== undefined) options.rightOfWay = fields.rightOfWay.choice([0, 1]);
  if (start) options.start = start;
  return options;
}

/** Red along the top row from the left corner, black along the bottom row from the right. */
export function cornerStart(size: number): Start {
  const red: Point[] = [];
  const black: Point[] = [];
  for (let x = 0; x < USUAL_LENGTH; x++) {
    red.push({ x, y: 0 });
    black.push({ x: size - 1 - x, y: size - 1 });
  }
  return [red, black];
}

export function readSize(size: InputReader): number {
  return size.integer(6, LARGEST_SIZE, 30);
}

export function readWorm(worm: InputReader, size: number): Point[] {
  let previous: Point | undefined;
  return worm.list(1, LONGEST_WORM).map((segment) => {
    const point = readPoint(segment.fields(["x", "y"]), size);
    if (previous && distance(previous, point) > 1) {
      segment.refuse("must be connected to the segment before it");
    }
    previous = point;
    return point;
  });
}

export function readSquares(list: InputReader, size: number): HiddenSquare[] {
  const squares: HiddenSquare[] = [];
  for (const item of list.list(0, MOST_HIDDEN)) {
    const fields = item.fields(["x", "y", "kind"]);
    const point = readPoint(fields, size);
    if (squares.some((other) => isSame(other, point))) item.refuse("repeats an earlier square");
    squares.push({ ...point, kind: fields.kind.choice(["plus", "minus"]) });
  }
  return squares;
}

function readStart(start: InputReader, size: number): Start {
  const [first, second] = start.list(2, 2) as [InputReader, InputReader];
  const red = readWorm(first, size);
  const black = readWorm(second, size);
  const taken = squaresOf(red);
  if (black.some((point) => taken.has(keyOf(point)))) second.refuse("must be clear of start.0");
  return [red, black];
}

function readCount(hidden: InputReader, size: number, start?: Start): number {
  if (hidden.value !== undefined && typeof hidden.value !== "number") {
    hidden.expected(`a whole number from 0 to ${MOST_HIDDEN} or a list of squares`);
  }
  const count = hidden.integer(0, MOST_HIDDEN, 0);
  const free = start ? size * size - squaresOf(start.flat()).size : count;
  return count <= free ? count : hidden.expected(`at most ${free}, the number of free squares`);
}

function readPoint({ x, y }: Record<"x" | "y", InputReader>, size: number): Point {
  return { x: x.integer(0, size - 1), y: y.integer(0, size - 1) };
}

function squaresOf(points: readonly Point[]): Set<number> {
  return new Set(points.map(keyOf));
}

function keyOf({ x, y }: Point): number {
  return y * LARGEST_SIZE + x;
}
