import { codeAt, xOf, yOf } from "../../notation/cells";
import type { BattleshipOptions } from "../../types";
import type { Sampler } from "./batch-means";

/** Before the first shot, a layout's mirror images are as likely as itself, so each draw counts as several. */
export function withMirrorImages(sampler: Sampler, { width, height }: BattleshipOptions): Sampler {
  const mirrors = [
    (x: number, y: number): number => codeAt(width - 1 - x, y),
    (x: number, y: number): number => codeAt(x, height - 1 - y),
    ...(width === height ? [(x: number, y: number): number => codeAt(y, x)] : []),
  ];
  const blend = (shares: Float64Array, mirror: (x: number, y: number) => number): Float64Array =>
    shares.map((share, square) => {
      const [x, y] = [xOf(square), yOf(square)];
      return x < width && y < height ? (share + (shares[mirror(x, y)] as number)) / 2 : 0;
    });
  return { sample: (rounds) => mirrors.reduce(blend, sampler.sample(rounds)) };
}
