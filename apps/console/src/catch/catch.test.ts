import { describe, expect } from "vitest";
import { KEYS, recordOf, test } from "../testing/command.fixture";

const ONE_MOVER = "catch --p1 human --no-glide --save game.json";
const DIRECTIONS = ["left", "down", "up", "right"];
const saved = (games, options) => games.write("game.json", recordOf("catch", options));
const tickOn = (screen) => Number(/Tick (\d+)/.exec(screen)?.[1]);

describe("at a terminal", () => {
  test("R3: a s d f steer red and h j k l black: left, down, up, right", async ({ games }) => {
    const terminal = games.open(ONE_MOVER);
    await terminal.sees("a left  s down  d up  f right", "h left  j down  k up  l right");
    terminal.press("asDFxhjKLq");
    expect(await terminal.ended()).toBe(0);
    expect(games.read("game.json").steps).toEqual([
      ...DIRECTIONS.map((direction) => [direction, "none"]),
      ...DIRECTIONS.map((direction) => ["none", direction]),
    ]);
  });

  test("R9: without glide, each key moves one worm, and the right of way shows", async ({
    games,
  }) => {
    const terminal = games.open(["resume", saved(games, { glide: false, rightOfWay: 0 })]);
    await terminal.sees(/Right of way: +■ +Red/, "changes in 8");
    terminal.press("sksksks");
    await terminal.sees("Tick 7 ", /Right of way: +■ +Red/, "changes in 1");
    terminal.press("k");
    await terminal.sees("Tick 8 ", /Right of way: +■ +Black/, "changes in 8");
    // Red's head is at 0,4 and black's at 29,25: 50 steps apart.
    terminal.press("f".repeat(29), "s".repeat(21));
    await terminal.sees("Red wins: Black is caught.");
    expect(await terminal.ended()).toBe(0);
    const { steps } = games.read("game.json");
    expect(steps).toHaveLength(58);
    expect(steps.every((tick) => tick.includes("none"))).toBe(true);
  });

  test("R7: the restart menu shows the outcome, and changes the options", async ({ games }) => {
    const terminal = games.open("catch --save game.json");
    await terminal.sees("1  Play", "Glide: on");
    terminal.enter("opponent", "human", "glide", "fragile", "play");
    await terminal.sees("Tick 0 ");
    // A fragile worm that turns back runs into its neck.
    terminal.press("f");
    await terminal.sees("Play again", "Black wins: Red ran into itself.", "Fragile: on", "Seed: ");
    terminal.enter("fragile", "hidden", "hidden", "again");
    await terminal.sees("Tick 0 of 3000, 6 hidden");
    terminal.press("q");
    expect(await terminal.ended()).toBe(0);
    expect(games.read("game.json").options).toMatchObject({ hidden: 0, fragile: true });
    expect(games.read("game-2.json").options).toMatchObject({ hidden: 6, fragile: false });
  });

  test("a game that the flags started ends in the restart menu too", async ({ games }) => {
    const terminal = games.open("catch --p1 easy --fragile --no-glide");
    await terminal.sees("Tick ");
    // The turn back ends the game, and the keys after it must not reach the menu.
    terminal.press("hhhh");
    await terminal.sees("Play again", "Opponent: easy", /Choice:$/m);
    terminal.press(KEYS.escape);
    expect(await terminal.ended()).toBe(0);
  });

  test("a worm glides by the clock to the end, and the screen is never cleared", async ({
    games,
  }) => {
    const start = [[{ x: 0, y: 0 }], [{ x: 0, y: 6 }]];
    const terminal = games.open(["resume", saved(games, { start })]);
    await terminal.sees("Tick ");
    terminal.press("s");
    expect(await terminal.ended()).toBe(0);
    const { steps } = games.read("game.json");
    const glided = steps.slice(steps.findIndex(([red]) => red === "down") + 1);
    expect(glided).toEqual(Array(5).fill(["none", "none"]));
    expect(terminal.text).toContain("Red wins");
    expect(terminal.output).not.toMatch(/\[[0-3]?J/);
    // The title never changes, so it is written once.
    expect(terminal.output.match(/Catch/g)).toHaveLength(1);
  });

  test("Space and a resize pause the clock, and a small window says so", async ({ games }) => {
    const terminal = games.open("catch --p1 human --save game.json");
    await terminal.sees("Tick ");
    terminal.press("s");
    await terminal.sees((screen) => tickOn(screen) > 1);
    terminal.press(" ");
    const tick = tickOn(await terminal.sees("Paused."));
    terminal.resize(30, 10);
    await terminal.sees(/too small/);
    terminal.resize(32, 19);
    await terminal.sees("Paused.", `└${"─".repeat(30)}┘`);
    terminal.resize(120, 40);
    await terminal.sees("Paused.", `└${"─".repeat(60)}┘`);
    expect(tickOn(terminal.text)).toBe(tick);
    terminal.press(" ");
    await terminal.sees((screen) => tickOn(screen) > tick);
    terminal.resize(80, 24);
    const last = tickOn(await terminal.sees("Paused.", `└${"─".repeat(30)}┘`));
    terminal.signal("SIGTERM");
    await terminal.ended();
    expect(games.read("game.json").steps).toHaveLength(last);
  });

  test("the board is painted, and a found square is shown and told", async ({ games }) => {
    const hidden = [{ x: 0, y: 2, kind: "plus" }];
    const terminal = games.open(["resume", saved(games, { glide: false, hidden })]);
    await terminal.sees("1 hidden");
    const { column, row } = terminal.find("┌");
    expect(terminal.groundAt({ column: column + 15, row: row + 8 })).toBe(252);
    expect(terminal.text).not.toContain("+");
    terminal.press("ssffffffff");
    await terminal.sees("Red finds a + and grows.", "6 segments", "│+");
  });

  test("against a bot the arrows steer, and the game is saved as it runs", async ({ games }) => {
    const terminal = games.open("catch --p2 easy --seed 1 --save game.json");
    await terminal.sees("Tick ");
    terminal.press(KEYS.down);
    const redMoves = () => games.read("game.json").steps.map(([red]) => red);
    await expect.poll(redMoves, { timeout: 60_000 }).toContain("down");
  });
});

describe("through pipes", () => {
  test("a line is a tick, in words or in keys", async ({ games }) => {
    const input = ["down up", "RIGHT, none", "sh", "x", ".", "fs"];
    const { record, status, stderr } = await games.json("catch", input);
    expect(record.steps.map(String)).toEqual([
      ...["down,up", "right,none", "down,left", "none,none", "right,none", "down,none"],
    ]);
    expect(stderr).toMatch(/^Type left, down.*\nThe input ended in the middle of the game.\n$/);
    expect(status).toBe(1);
  });

  test("a chaser catches a worm that stands still", async ({ games }) => {
    const { outcome } = await games.json("catch --p2 normal", Array(100).fill("none"));
    expect(outcome).toEqual({ winner: 1, reason: "caught" });
  });

  test("R9: without glide, two bots take turns", async ({ games }) => {
    const { record } = await games.json("catch --p1 normal --p2 normal --no-glide");
    const movers = record.steps.map((tick) => tick.findIndex((action) => action !== "none"));
    expect(movers.slice(0, 6)).toEqual([0, 1, 0, 1, 0, 1]);
    expect(record.steps.every((tick) => tick.includes("none"))).toBe(true);
  });
});
