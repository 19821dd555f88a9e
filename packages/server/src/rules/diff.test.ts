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
  [[..."abcdefgh"], [..."ahcdefg"], { 1: "h", length: 7 }],
  [[..."abcdefghijkl"], [..."abcdlfghijk"], { 4: "l", length: 11 }],
  [[..."abcdefghijkl"], [..."abcdefghijklm"], [12, 0, "m"]],
  [{ 'a"': "" }, { 'a"': '\\\t"é\ud800' }, { 'a"': '\\\t"é\ud800' }],
  [[..."abcdefgh"], [..."aHcDeFG"], [1, 7, ..."HcDeFG"]],
])("from %j to %j, the patch is %j", (before, after, patch) => {
  expect(diff(before, after)).toBe(JSON.stringify(patch) ?? "");
});

test("every character is written as JSON has it", () => {
  for (let code = 0; code < 256; code++) {
    const text = `a${String.fromCharCode(code)}`;
    expect(diff("", text)).toBe(JSON.stringify(text));
  }
});

test("the client makes the same list of one in which a few items are changed or cut off", () => {
  const item = fc.constantFrom(0, 1, null, [2], { a: 3 });
  const changes = fc.dictionary(fc.nat(11).map(String), item, { maxKeys: 4 });
  const list = fc.array(item, { minLength: 12, maxLength: 12 });
  const property = fc.property(list, changes, fc.nat(3), (before, changed, cut) => {
    const after = Object.assign([...before], changed).slice(0, 12 - cut);
    const patch = diff(before, after);
    expect(patch === "" ? before : applyPatch(travel(before), JSON.parse(patch))).toEqual(after);
  });
  fc.assert(property, { numRuns: 1000 });
});

test("the client makes the same JSON of every patch", { tags: "slow" }, () => {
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
