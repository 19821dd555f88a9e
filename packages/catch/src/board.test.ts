import { createRng, Session } from "@games/core";
import { expect, test } from "vitest";
import { played, squares, start } from "./game.fixture";
import { Board, Catch, type CatchSetup, catchRules, HiddenBoard } from "./index";

const plus = { x: 0, y: 1, kind: "plus" } as const;
const minus = { x: 29, y: 28, kind: "minus" } as const;
const far = { x: 13, y: 17, kind: "plus" } as const;

/** The squares that a seed hides, as the end of the game shows them. */
function hiddenBy(seed: number, options: CatchSetup) {
  const game = new Catch({ ...options, maxTicks: 1 }, createRng(seed));
  game.step(["none", "none"]);
  return game.view().revealed;
}

test("R6: the board with hidden squares is a subclass, and gives each square once", () => {
  const board = new HiddenBoard(6, [plus]);
  const copy = board.clone();
  expect(board).toBeInstanceOf(Board);
  expect([board.uncover(plus), board.uncover(plus)]).toEqual(["plus", null]);
  expect([board.hidden, copy.hidden]).toEqual([[], [plus]]);
  expect(new Board().uncover(plus)).toBeNull();
});

test("R5: a plus grows a worm at its back, and a minus takes its front", () => {
  const { view, events } = played({ hidden: [plus, minus, far] }, "down up");
  expect(view.worms[0].segments).toEqual(squares("0,1 0,0 1,0 2,0 3,0 3,0"));
  expect(view.worms[1].segments).toEqual(squares("29,29 28,29 27,29 26,29"));
  expect(events).toEqual([
    { type: "found", seat: 0, at: { x: 0, y: 1 }, kind: "plus" },
    { type: "found", seat: 1, at: { x: 29, y: 28 }, kind: "minus" },
  ]);
  expect(view.found).toEqual([
    { ...plus, seat: 0, tick: 1 },
    { ...minus, seat: 1, tick: 1 },
  ]);
  expect([view.hiddenLeft, view.revealed]).toEqual([1, []]);
});

test("R5: random squares are distinct, of both kinds, and anywhere but under a worm", () => {
  const counts = new Map<string, number>();
  let pluses = 0;
  for (let seed = 0; seed < 1300; seed++) {
    const hidden = hiddenBy(seed, { size: 6, hidden: 10 });
    const names = new Set(hidden.map(({ x, y }) => `${x},${y}`));
    expect(names.size).toBe(10);
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
    pluses += hidden.filter(({ kind }) => kind === "plus").length;
  }
  for (const name of "0,0 1,0 2,0 3,0 4,0 5,5 4,5 3,5 2,5 1,5".split(" ")) {
    expect(counts.has(name)).toBe(false);
  }
  expect(counts.size).toBe(26);
  // Both bounds are four standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - 500)).toBeLessThan(70);
  expect(Math.abs(pluses - 6500)).toBeLessThan(228);
});

test("a seed hides the same squares whether or not the right of way is given", () => {
  expect(hiddenBy(3, { hidden: 5, rightOfWay: 1 })).toEqual(hiddenBy(3, { hidden: 5 }));
});

test("a square under a standing head is found only by moving onto it", () => {
  const options = { hidden: [{ ...plus, y: 0 }] };
  expect(played(options, "none none", "left none").events).toEqual([]);
  expect(played(options, "down none", "up none").view.found).toHaveLength(1);
});

test("a catch comes before a hidden square, and a hidden square before time", () => {
  const caught = played({ hidden: [plus], start: start("0,0", "0,1") }, "down none");
  expect([caught.view.found, caught.view.revealed]).toEqual([[], [plus]]);
  const timed = played({ hidden: [plus, far], maxTicks: 1 }, "down none");
  expect([timed.view.found.length, timed.view.revealed]).toEqual([1, [far]]);
});

test("listed squares show in no view until the game ends", () => {
  const [one, other] = [far, { x: 4, y: 9, kind: "minus" } as const].map((square) =>
    played({ hidden: [plus, square] }, "down up", "none none"),
  );
  for (const seat of [0, 1, null])
    expect(one?.session.view(seat)).toEqual(other?.session.view(seat));
  expect(one?.events).toEqual(other?.events);
});

test("an imagined world hides as many squares, clear of the worms and the found ones", () => {
  const { view } = played(
    {
      size: 6,
      maxTicks: 2,
      hidden: [
        { ...plus, kind: "minus" },
        { ...plus, x: 3 },
      ],
    },
    "down none",
  );
  const seen = new Set<string>();
  for (let seed = 0; seed < 300; seed++) {
    const world = catchRules.imagine(view, createRng(seed));
    world.step(["left", "none"], createRng(0));
    expect(world.view(0).revealed).toHaveLength(1);
    for (const { x, y } of world.view(0).revealed) seen.add(`${x},${y}`);
  }
  expect(seen.has("0,1") || seen.has("0,0") || seen.has("5,5")).toBe(false);
  expect(seen.size).toBe(36 - 4 - 5 - 1);
});

test("a full board has no room for random squares, but listed ones can be imagined", () => {
  const path = Array.from({ length: 36 }, (_, index) => {
    const y = Math.floor(index / 6);
    return { x: y % 2 ? 5 - (index % 6) : index % 6, y };
  });
  const full = { size: 6, start: [path.slice(0, 18), path.slice(18)] } as const;
  expect(() => new Catch({ ...full, hidden: 1 })).toThrow("hidden must be at most 0");
  const view = new Session(catchRules, { options: { ...full, hidden: [plus] } }).view(0);
  expect(catchRules.imagine(view, createRng(1)).view(0)).toEqual(view);
});

test("a board's constructor names a wrong value", () => {
  expect(() => new Board(5)).toThrow("The size must be a whole number from 6 to 100, not 5.");
  expect(() => new HiddenBoard(6, [far])).toThrow("0.x must be a whole number from 0 to 5");
});
