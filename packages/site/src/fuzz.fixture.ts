import fc from "fast-check";

/** FUZZ_RUNS=100000 makes a long run. */
export const FUZZ = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100) };

/** `text` with a few characters somewhere left out, added or replaced. */
export function mistyped(text) {
  return fc
    .tuple(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 2 }))
    .map(([at, cut, typed]) => text.slice(0, at) + typed + text.slice(at + cut));
}
