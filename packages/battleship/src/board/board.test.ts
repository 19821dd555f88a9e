import { expect, test } from "vitest";
import { failure } from "../games.fixture";
import { Board, ShipType, Square } from "../index";
import { clash, placesOf } from "../model.fixture";

const draw = (board) => board.ocean.map((row) => row.map(({ symbol }) => symbol).join(""));

test("R11: a board holds an ocean of squares, and says whether a placement is allowed", () => {
  const board = new Board({ width: 5, height: 3 });
  board.place(ShipType.Destroyer, "B1 down");
  expect(board.ocean[2][4]).toBeInstanceOf(Square);
  expect(board.ocean[2][4]).toMatchObject({ x: 4, y: 2 });
  expect(draw(board)).toEqual(["·■···", "·■···", "·····"]);
  expect(board.isPlacementOk(ShipType.Cruiser, "D1 down")).toBe(true);
  expect(board.isPlacementOk(ShipType.Cruiser, "C3 across")).toBe(false);
});

test.each([
  ["I1 across", "off-board", "off-board"],
  ["A9 down", "off-board", "off-board"],
  ["Z26 down", "off-board", "off-board"],
  ["E3 down", "overlaps-a-ship", "overlaps-a-ship"],
  ["D6 across", "touches-a-ship", null],
  ["A4 across", "touches-a-ship", null],
  ["F6 down", "touches-a-ship", null],
  ["H10 across", null, null],
])("a cruiser at %s, by a ship on D5 and E5", (placement, apart, touching) => {
  const faults = [false, true].map((touching) => {
    const board = new Board({ touching });
    board.place(ShipType.Destroyer, "D5 across");
    return board.checkPlacement(ShipType.Cruiser, placement);
  });
  expect(faults).toEqual([apart, touching]);
});

test.each([false, true])(
  "lists every place once, up to the last column (touching: %s)",
  (touching) => {
    const options = { width: 26, height: 7, touching };
    const board = new Board(options);
    board.place(ShipType.Cruiser, "Z2 down");
    board.place(ShipType.Destroyer, "C7 across");
    for (const length of [1, 2, 5, 8, 26]) {
      const expected = placesOf(options, length)
        .filter((place) => !clash(place, ["Z2", "Z3", "Z4", "C7", "D7"], touching))
        .map(([first, next]) => `${first} ${next?.[0] === first[0] ? "down" : "across"}`);
      expect(board.placements({ name: "Any", length })).toEqual(expected);
    }
  },
);

test("a refused placement changes nothing", () => {
  const board = new Board({ width: 3, height: 2 });
  const place = (type, placement) => () => board.place(type, placement);
  expect(place(ShipType.Cruiser, "B1 across")).toThrow(
    failure("illegal-action", { fault: "off-board" }),
  );
  expect(place(ShipType.Cruiser, "A1")).toThrow(failure("bad-action"));
  expect(place(null, "A1 across")).toThrow(/length must be a whole number/);
  expect([board.ships, draw(board)]).toEqual([[], ["···", "···"]]);
});

test("a clone has the same ships and shots, and goes its own way", () => {
  const board = new Board({ width: 3, height: 2 });
  board.place(ShipType.Destroyer, "A1 down");
  board.ocean[0][0].strike();
  board.ocean[0][2].strike();
  const copy = board.clone();
  copy.ocean[1][0].strike();
  expect([draw(board), draw(copy)]).toEqual([
    ["✕·○", "■··"],
    ["✕·○", "✕··"],
  ]);
  expect([board.ships[0].isSunk, copy.ships[0].isSunk]).toEqual([false, true]);
});
