import { expect, test } from "vitest";
import { Checksum } from "./checksum";

const seeing = (view, log = []) => [{ step: 1, waitingFor: [0], outcome: null, view, log }];
const isSame = (before, after) =>
  new Checksum().matches(
    seeing(after),
    JSON.parse(JSON.stringify(new Checksum().take(seeing(before)))),
  );

test("every change of a value that was seen is told from the others", () => {
  const values = [0, 1, -1, 0.5, 2 ** 32, "", "0", "ab", "ba", true, false, null, undefined];
  values.push([], [0], [0, 0], [0, 1], [1, 0], [[0], 1], [[0, 1]], { a: 0, b: 1 }, { a: 1, b: 0 });
  for (const before of values.filter((value) => value !== undefined)) {
    expect(values.filter((after) => isSame({ key: before }, { key: after }))).toEqual([before]);
  }
});

test("new keys are no change, at any depth, even with names that are seen elsewhere", () => {
  const before = { turn: 0, units: [{ hp: 3 }] };
  expect(isSame(before, { hp: 9, units: [{ turn: 1, hp: 3 }], turn: 0 })).toBe(true);
});

test("a log that was taken back and played on is summed as a replay finds it", () => {
  const [first, second, other] = [1, 2, 3].map((n) => ({ step: n, events: [{ type: "said", n }] }));
  const live = new Checksum();
  const { keys } = live.take(seeing({}, [first, second]));
  const { sum } = live.take(seeing({}, [first, other]));
  const replays = [second, other].map((last) => seeing({}, [first, last]));
  expect(replays.map((seen) => new Checksum().matches(seen, { sum, keys }))).toEqual([false, true]);
});

test("lists that share frozen items or texts are summed as copies of them are", () => {
  const [a, b, c] = [1, 2, 3].map((n) => Object.freeze({ n }));
  const live = new Checksum();
  const texts = ["abcdef", "abcdefg", "abcdeXg", "abcdeX"].map((letters) => [...letters]);
  for (const shots of [[a], [a, b], [a, c, b], [a], [a, b, c], ...texts]) {
    const copy = new Checksum().take(seeing(structuredClone({ shots })));
    expect(live.take(seeing({ shots })).sum).toBe(copy.sum);
  }
});

test("a match's keys are its own, whatever keys other matches have seen", () => {
  const many = Object.fromEntries(Array.from({ length: 2000 }, (_, key) => [key, key]));
  const early = new Checksum();
  for (const other of [{ b: { c: 1 }, a: 1 }, many]) {
    new Checksum().take(seeing(other));
    expect(new Checksum().take(seeing({ a: { c: 1 } })).keys).toEqual([
      [0, ""],
      [1, "a"],
      [2, "c"],
    ]);
    expect(isSame({ a: 1 }, { a: 1, b: { c: 2 } })).toBe(true);
  }
  expect(early.take(seeing({ b: 1 })).keys).toEqual([
    [0, ""],
    [1, "b"],
  ]);
});
