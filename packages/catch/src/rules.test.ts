import { replay } from "@games/core";
import { expect, test } from "vitest";
import golden from "./fixtures/golden.json";
import { start } from "./game.fixture";
import { catchRules } from "./index";

const plus = { x: 1, y: 1, kind: "plus" };

test.each(golden)("the golden record of seed $record.seed replays", ({ record, end }) => {
  const session = replay(catchRules, record);
  expect(session.view(null)).toMatchObject(end);
  expect(session.record()).toEqual(record);
});

test("the defaults are filled in, and what the seed picks is left out", () => {
  expect(catchRules.parseOptions(undefined)).toStrictEqual({
    size: 30,
    glide: true,
    fragile: false,
    hidden: 0,
    maxTicks: 3000,
  });
});

test("options with every key survive JSON and a second reading", () => {
  const options = {
    size: 100,
    glide: false,
    fragile: true,
    hidden: [plus],
    maxTicks: 100_000,
    rightOfWay: 0,
    start: start("0,0 0,1 0,1", "99,99"),
  };
  const again = JSON.parse(JSON.stringify(catchRules.parseOptions(options)));
  expect(catchRules.parseOptions(again)).toStrictEqual(options);
});

test.each([
  [{ size: 5 }, "size"],
  [{ size: 101 }, "size"],
  [{ size: "30" }, "size"],
  [{ glide: 0 }, "glide"],
  [{ fragile: null }, "fragile"],
  [{ hidden: 11 }, "hidden"],
  [{ hidden: 1.5 }, "hidden"],
  [{ hidden: "3" }, "hidden"],
  [{ hidden: new Array(11) }, "hidden"],
  [{ hidden: [plus, { ...plus, kind: "minus" }] }, "hidden.1"],
  [{ hidden: [{ ...plus, kind: "+" }] }, "hidden.0.kind"],
  [{ hidden: [{ ...plus, x: 30 }] }, "hidden.0.x"],
  [{ maxTicks: 0 }, "maxTicks"],
  [{ maxTicks: 100_001 }, "maxTicks"],
  [{ maxTicks: Number.NaN }, "maxTicks"],
  [{ rightOfWay: 2 }, "rightOfWay"],
  [{ rightOfWay: null }, "rightOfWay"],
  [{ start: [[]] }, "start"],
  [{ start: [[], []] }, "start.0"],
  [{ start: [new Array(1001), []] }, "start.0"],
  [{ start: start("0,0 1,1", "5,5") }, "start.0.1"],
  [{ start: start("0,0", "5,5 7,5") }, "start.1.1"],
  [{ start: start("0,0 1,0", "2,0 1,0") }, "start.1"],
  [{ start: start("0,0", "0,6"), size: 6 }, "start.1.0.y"],
  [{ speed: 2 }, "speed"],
  [JSON.parse('{ "__proto__": {} }'), "__proto__"],
])("bad options (case %#) are refused by their path", (options, path) => {
  const refusal = expect.objectContaining({ code: "bad-options", path });
  expect(() => catchRules.parseOptions(options)).toThrow(refusal);
});

test("a move is read in any case, with stray spaces", () => {
  expect(["left", " UP ", "None\r\n"].map(catchRules.parseAction)).toEqual(["left", "up", "none"]);
});

test.each(["", "north", "l", "constructor", null, 1])("%j is no move", (text) => {
  const refusal = expect.objectContaining({ code: "bad-action" });
  expect(() => catchRules.parseAction(text as string)).toThrow(refusal);
});
