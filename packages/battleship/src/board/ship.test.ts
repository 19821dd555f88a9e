import { expect, test } from "vitest";
import { Ship, ShipType, Square } from "../index";

test("R13: the five types of ship have the lengths 5 to 1", () => {
  expect(Object.entries(ShipType).map(([key, { name, length }]) => [key, name, length])).toEqual(
    ["Carrier", "Battleship", "Cruiser", "Destroyer", "Submarine"].map((name, index) => [
      name,
      name,
      5 - index,
    ]),
  );
});

test("R12: a ship holds its squares, and sinks when all of them are hit", () => {
  const squares = [new Square(1, 1), new Square(1, 2)];
  const ship = new Ship(ShipType.Destroyer, squares);
  expect(ship.squares.map((square) => squares.indexOf(square))).toEqual([0, 1]);
  expect([ship.direction, squares[0].symbol]).toEqual(["down", "■"]);
  expect(squares.map((square) => square.strike() && ship.isSunk)).toEqual([false, true]);
});

test("a ship refuses the wrong number of squares, and leaves them empty", () => {
  const square = new Square(0, 0);
  expect(() => new Ship(ShipType.Cruiser, [square])).toThrow(/must be a list of 3/);
  expect(square.symbol).toBe("·");
});
