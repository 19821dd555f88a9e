import type { InputReader } from "@games/core";
import type { Stride } from "../types";

const MOST_STRIDES = 32;
const LONGEST_RANGE = 99;

export function straight(range: number): Stride[] {
  return [
    { dx: 0, dy: 1, range },
    { dx: 1, dy: 0, range },
    { dx: 0, dy: -1, range },
    { dx: -1, dy: 0, range },
  ];
}

export function diagonal(range: number): Stride[] {
  return [
    { dx: 1, dy: 1, range },
    { dx: 1, dy: -1, range },
    { dx: -1, dy: -1, range },
    { dx: -1, dy: 1, range },
  ];
}

/** A frozen copy of a move list. */
export function readStrides(input: InputReader): readonly Stride[] {
  const strides = input.list(0, MOST_STRIDES).map((item) => {
    const { dx, dy, range } = item.fields(["dx", "dy", "range"]);
    const stride = {
      dx: dx.choice([-1, 0, 1]),
      dy: dy.choice([-1, 0, 1]),
      range: range.integer(1, LONGEST_RANGE),
    };
    if (stride.dx === 0 && stride.dy === 0) item.refuse("must move, but dx and dy are both 0");
    return Object.freeze(stride);
  });
  return Object.freeze(strides);
}
