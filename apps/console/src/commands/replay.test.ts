import { expect } from "vitest";
import { KEYS, recordOf, test } from "../testing/command.fixture";
import { battle, MATE_IN_ONE, REPETITION } from "../testing/games.fixture";

const stepsOf = (actions) => actions.map((action) => [action]);

test("at a terminal it steps forward and back, jumps and plays", async ({ games }) => {
  const end = { winner: 0, reason: "resigned" };
  const record = { ...recordOf("moonchess", {}, stepsOf(REPETITION.slice(0, 5))), end };
  const terminal = games.open(["replay", games.write("game.json", record)]);
  await terminal.sees("step 0 of 5");
  terminal.press(KEYS.left, KEYS.right, KEYS.right);
  await terminal.sees("step 2 of 5", "2. P2 Sun a5b5", "a5b5 is ");
  terminal.press(KEYS.pageDown);
  await terminal.sees("step 5 of 5", "Player2 resigned");
  terminal.press(KEYS.left);
  await terminal.sees("step 4 of 5", "Player1 to move", (screen) => !screen.includes("5. P1"));
  terminal.press(" ");
  await terminal.sees("step 5 of 5", "Player2 resigned");
  terminal.press(KEYS.home);
  await terminal.sees("step 0 of 5", (screen) => !screen.includes("1. P1"));
  terminal.press("q");
  expect(await terminal.ended()).toBe(0);
  expect(terminal.text).toContain("Player2 resigned");
  expect(games.read("game.json")).toEqual(record);
});

test("in a pipe it tells every move, with the engine's verdict", async ({ games }) => {
  // The Sun gives itself up on a4, where e5 would have mated.
  games.write("won.json", recordOf("moonchess", { fen: MATE_IN_ONE }, [["e1e5"]]));
  games.write("lost.json", recordOf("moonchess", { fen: "k4/4S/5/5/4K w" }, [["e4a4"], ["a5a4"]]));
  expect((await games.run("replay won.json")).stdout).toContain("e1e5 is the best move (wins in 1");
  expect((await games.run("replay lost.json")).stdout).toMatch(/e4a4 is a blunder.*Best was/);
});

test("an unfinished battle keeps its fleets and its seed secret", async ({ games }) => {
  games.write("game.json", recordOf("battleship", {}, stepsOf(battle().slice(0, 12))));
  const { status, stdout } = await games.run("replay game.json");
  expect(stdout).toMatch(/Player 1 fires at A1: hit\..*The game is unfinished\.\n$/s);
  expect(stdout).not.toMatch(/^ ?\d+ .*■|Seed/m);
  expect(status).toBe(0);
});
