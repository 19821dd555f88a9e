import { expect, test } from "vitest";
import { started } from "../games.fixture";
import { knownOcean } from "../index";

test("an ocean shows its shots to all, and its ships to the owner alone", () => {
  const session = started({ width: 3, height: 2, fleet: [2] }, ["A1 across"], ["A1", "B2", "C2"]);
  const draw = (viewer, owner) =>
    knownOcean(session.view(viewer), owner)
      .map((row) => row.map((status) => status.getCharacter()).join(""))
      .join("/");
  expect([draw(1, 1), draw(0, 1), draw(null, 1), draw(0, 0)]).toEqual([
    "✕■·/··○",
    "✕··/··○",
    "✕··/··○",
    "■■·/·○·",
  ]);
  expect(() => draw(0, 2)).toThrow(/^The owner must be/);
});
