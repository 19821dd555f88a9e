import { createRng } from "@games/core";
import { expect, test } from "vitest";
import { played, squares, start } from "./game.fixture";
import { Catch } from "./index";

const alive = (game: ReturnType<typeof played>) => game.view.worms.map((worm) => worm.alive);

test("R1: on 30 by 30, the first worm to touch its rival wins, and the rival is destroyed", () => {
  const glide = (ticks: number) => Array<string>(ticks).fill("none none");
  // Red runs down the left wall, then along the bottom row to black's tail at x = 25.
  const game = played({ rightOfWay: 1 }, "down none", ...glide(28), "right none", ...glide(24));
  expect(game.view).toMatchObject({ size: 30, tick: 54, outcome: { winner: 0, reason: "caught" } });
  expect(alive(game)).toEqual([true, false]);
  expect(game.events.at(-1)).toEqual({
    type: "caught",
    seat: 0,
    at: { x: 25, y: 29 },
    contested: false,
  });
});

test("R2: red starts top left and black bottom right, with five segments each", () => {
  expect(new Catch().view().worms).toEqual([
    { color: "red", segments: squares("0,0 1,0 2,0 3,0 4,0"), heading: null, alive: true },
    {
      color: "black",
      segments: squares("29,29 28,29 27,29 26,29 25,29"),
      heading: null,
      alive: true,
    },
  ]);
  expect(new Catch({ size: 6 }).view().worms[1].segments).toEqual(squares("5,5 4,5 3,5 2,5 1,5"));
});

test("R4: touching itself kills only a fragile worm", () => {
  expect(played({}, "down left").view.outcome).toBeNull();
  const game = played({ fragile: true }, "down left");
  expect(game.view.outcome).toEqual({ winner: 0, reason: "self" });
  expect(game.events).toEqual([{ type: "self", seat: 1, at: { x: 28, y: 29 } }]);
  expect(alive(game)).toEqual([true, false]);
  expect(alive(played({ fragile: true }, "right left"))).toEqual([false, false]);
});

test("a catch comes before a fragile worm's death", () => {
  const game = played({ fragile: true, start: start("5,5 6,5 7,5", "5,6") }, "right up");
  expect(game.view.outcome).toEqual({ winner: 1, reason: "caught" });
});

test.each([0, 1] as const)("when each lands on the other's body, holder %i wins", (rightOfWay) => {
  const worms = start("5,5 4,5 3,5", "4,6 5,6 6,6");
  expect(played({ rightOfWay, start: worms }, "down up").events).toMatchObject([
    { type: "caught", seat: rightOfWay, contested: true },
  ]);
});

test("a worm that the wall stops touches nobody", () => {
  const game = played({ start: start("0,0", "1,0") }, "left left");
  expect(game.events).toMatchObject([{ type: "caught", seat: 1, contested: false }]);
});

test("the view counts down the right of way, and an event announces each change", () => {
  const { session } = played({ rightOfWay: 1 });
  let holders = "";
  let counts = "";
  const changes: unknown[] = [];
  for (let tick = 1; tick <= 18; tick++) {
    holders += session.view(0).rightOfWay;
    counts += session.view(0).rightOfWayTicks;
    for (const event of session.step("none", "none")) changes.push([tick, event]);
  }
  expect([holders, counts]).toEqual(["111111110000000011", "876543218765432187"]);
  expect(changes).toEqual([
    [8, { type: "right-of-way", seat: 0 }],
    [16, { type: "right-of-way", seat: 1 }],
  ]);
});

test("the seed picks the first holder fairly", () => {
  let black = 0;
  for (let seed = 0; seed < 1600; seed++) black += new Catch({}, createRng(seed)).view().rightOfWay;
  expect(Math.abs(black - 800)).toBeLessThan(80);
});

test("a draw on time destroys nobody", () => {
  const game = played({ maxTicks: 1 }, "down up");
  expect([game.view.outcome, alive(game)]).toEqual([
    { winner: null, reason: "time" },
    [true, true],
  ]);
});

test("the view tells whether the worms have ever moved together", () => {
  const options = { glide: false };
  expect(played(options, "down none", "none up", "left up").view.movedTogether).toBe(false);
  expect(played(options, "down up", "none none").view.movedTogether).toBe(true);
});

test("a game alone refuses as a session does, and changes nothing", () => {
  const game = new Catch({ maxTicks: 1 });
  const before = game.view();
  expect(() => game.step(["down"])).toThrow("takes 2 actions");
  expect(() => game.step(null as never)).toThrow("takes 2 actions");
  expect(() => game.step(["down", "north" as never])).toThrow(
    '"north" is not legal: not a direction.',
  );
  expect([game.check(2, "up"), game.legalActions(2)]).toEqual(["not-your-turn", []]);
  expect(game.view()).toEqual(before);
  game.step(["down", "up"]);
  expect(() => game.step(["down", "up"])).toThrow("The game is over.");
  expect([game.active, game.check(0, "up")]).toEqual([[], "game-over"]);
});

test("a game keeps none of its caller's objects", () => {
  const head = { x: 5, y: 5 };
  const square = { x: 5, y: 6, kind: "plus" as const };
  const game = new Catch({ start: [[head], squares("9,9")], hidden: [square] });
  head.x = 0;
  square.y = 0;
  game.step(["down", "none"]);
  expect(game.view().worms[0].segments).toEqual(squares("5,6 5,6"));
});

test("a tick is whole before its first event, so a listener that throws spoils nothing", () => {
  const hidden = squares("0,1 29,28").map((square) => ({ ...square, kind: "plus" as const }));
  const game = new Catch({ hidden, maxTicks: 1 });
  const listener = () => {
    throw new Error("Not listening.");
  };
  expect(() => game.step(["down", "up"], undefined, listener)).toThrow("Not listening.");
  expect(game.view()).toMatchObject({ hiddenLeft: 0, outcome: { reason: "time" } });
});

test("changing a returned list changes no game", () => {
  const game = new Catch();
  (game.legalActions(0) as string[]).length = 0;
  (game.active as number[]).length = 0;
  expect(game.legalActions(0)).toEqual(["left", "down", "up", "right", "none"]);
  expect(game.active).toEqual([0, 1]);
});
