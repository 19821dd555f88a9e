import { expect, test } from "vitest";
import { failure } from "../games.fixture";
import { BoardFactory, Player } from "../index";

function player() {
  const factory = new BoardFactory({ width: 4, height: 4, fleet: [2, 1] });
  return new Player(factory.manualPlacement("D4 across", factory.manualPlacement("A1 across")));
}

test("R6: a player owns ships, answers shots, and is alive until the last ship sinks", () => {
  const owner = player();
  expect(owner.ships.map(({ type }) => type.name)).toEqual(["Destroyer", "Submarine"]);
  expect(["C3", "B1", "D4", "A1"].map((cell) => [owner.receiveShot(cell), owner.isAlive])).toEqual([
    [{ cell: "C3", result: "miss" }, true],
    [{ cell: "B1", result: "hit" }, true],
    [{ cell: "D4", result: "sunk", ship: 1 }, true],
    [{ cell: "A1", result: "sunk", ship: 0 }, false],
  ]);
});

test("a player refuses what is not a square of its board", () => {
  expect(() => player().receiveShot("E1")).toThrow(
    failure("illegal-action", { fault: "off-board" }),
  );
  for (const wrong of ["a1", "A1 down", 7, null]) {
    expect(() => player().receiveShot(wrong)).toThrow(failure("bad-action"));
  }
  expect(() => new Player(null)).toThrow("The board must be a Board, not null.");
});
