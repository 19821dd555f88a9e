import { AXES } from "../notation/grid";

/** Where a ship that this square sank may have lain: each line of its length through it, all on hits. */
export function hitLines(
  square: number,
  length: number,
  isHit: (square: number) => boolean,
): number[][] {
  const lines: number[][] = [];
  for (const step of AXES) {
    for (let first = square; first > square - length * step && isHit(first); first -= step) {
      const line: number[] = [];
      for (let at = first; line.length < length && isHit(at); at += step) line.push(at);
      if (line.length === length) lines.push(line);
    }
  }
  return lines;
}
