import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch } from "../../../client/src/patch";
import { diff } from "./diff";

const travel = (value) => JSON.parse(JSON.stringify(value));

test.each([
  [{ a: 1, b: [1] }, { a: 1, b: [1] }, undefined],
  [{ a: 1, b: { c: 2 } }, { a: 1, b: { c: null } }, { b: { c: null } }],
  [{ a: 1 }, { b: 1 }, [{ b: 1 }]],
  [
    [1, 2, 3],
    [1, 5, 3],
    [1, 1, 5],
  ],
  [[{ x: 1 }, { x: 2 }], [{ x: 1 }, { x: 3 }], { 1: { x: 3 } }],
  [
    [1, 2],
    [1, 2, 3],
    [2, 0, 3],
  ],
  [
    [1, 2, 3],
    [1, 3],
    [1, 1],
  ],
  [[1, 2], [], [[]]],
])("from %j to %j, the patch is %j", (before, after, patch) => {
  expect(diff(before, after)).toBe(JSON.stringify(patch) ?? "");
});

test("the client makes the same JSON of every patch", () => {
  // Few keys and values, so that two values often have the same shape.
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, "a", null, undefined),
      fc.array(tie("json"), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom("a", "0", "__proto__"), tie("json"), { maxKeys: 2 }),
    ),
  }));
  const property = fc.property(json, json, (first, second) => {
    const [before, after] = [{ view: first }, { view: second }];
    const patch = diff(before, after);
    const patched = patch === "" ? before : applyPatch(travel(before), JSON.parse(patch));
    expect(JSON.stringify(patched)).toBe(JSON.stringify(after));
  });
  fc.assert(property, { numRuns: 5000 });
});
