import { expect, test } from "vitest";
import { createRng, seededRng } from "./rng";
import { Xoshiro } from "./xoshiro";

const words = (rng, count = 4) => Array.from({ length: count }, () => rng.int(2 ** 32));

function chiSquared(counts) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
}

test("it is xoshiro128**: the state 1, 2, 3, 4 gives the reference implementation's words", () => {
  expect(words(new Xoshiro(1, 2, 3, 4), 6)).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492,
  ]);
});

test("golden: records depend on these streams", () => {
  const rng = createRng("golden");
  expect([...words(rng, 2), rng.int(6), rng.int(100), rng.float()]).toMatchInlineSnapshot(`
    [
      1692977274,
      3010864898,
      4,
      82,
      0.45351590357523563,
    ]
  `);
});

test('42 and "42" agree, and 0 and "" are seeds of their own', () => {
  expect(words(createRng(42))).toEqual(words(createRng("42")));
  const streams = [0, 0, "", "", "\0", "00"].map((seed) => words(createRng(seed)).join());
  expect(streams[0]).toBe(streams[1]);
  expect(streams[2]).toBe(streams[3]);
  expect(new Set(streams).size).toBe(4);
});

test("without a seed, generators differ", () => {
  expect(words(createRng())).not.toEqual(words(createRng()));
});

test("int is unbiased where a plain remainder would double the lowest third", () => {
  const rng = createRng(1);
  const counts = [0, 0, 0];
  for (let draw = 0; draw < 30_000; draw++) counts[Math.floor(rng.int(3 * 2 ** 30) / 2 ** 30)]++;
  // 13.8 is the 99.9th percentile for 2 degrees of freedom.
  expect(chiSquared(counts)).toBeLessThan(13.8);
});

test.each([
  ["floats", (_, rng) => Math.floor(rng.float() * 16)],
  ["first draws of neighbouring seeds", (index) => createRng(index).int(16)],
  [
    "first draws of neighbouring turns",
    (index) =>
      seededRng(`${index % 2}`)
        .branch(index >> 1)
        .int(16),
  ],
])("%s are uniform, and independent of the one before", (_, draw) => {
  const rng = createRng(2);
  const counts = new Array(256).fill(0);
  for (let index = 0; index < 50_000; index += 2)
    counts[draw(index, rng) * 16 + draw(index + 1, rng)]++;
  // The 99.9th percentile for 255 degrees of freedom.
  expect(chiSquared(counts)).toBeLessThan(330.5);
});

test.each([0, -1, 1.5, Number.NaN, 2 ** 32 + 1, "6", undefined])("int(%s) is refused", (bound) => {
  expect(() => createRng(1).int(bound)).toThrow("The bound must be a whole number from 1 to");
});

test.each([null, Number.NaN, Infinity, {}, "x".repeat(1001)])("bad seed %# is refused", (seed) => {
  expect(() => createRng(seed)).toThrow("The seed must be");
});
