import { fileURLToPath } from "node:url";
import { describe, expect } from "vitest";
import { recordOf } from "../testing/command.fixture";
import { test } from "../testing/no-games.fixture";

const example = (name) => fileURLToPath(new URL(`../../../../examples/${name}`, import.meta.url));
const TIC_TAC_TOE = example("tic-tac-toe.ts");
const LIARS_DICE = example("liars-dice.ts");

/** A bare ruleset: both seats choose at once, and whoever alone says "draw" wins. */
const duel = (extras = "") => `
const { defineRuleset } = require("@games/core");
const rules = defineRuleset({
  id: "duel",
  seats: 2,
  setup: () => ({ round: 1, said: [], motto: "\\x1b[2J" }),
  active: () => [0, 1],
  legalActions: () => ["draw", "wait"],
  *step(state, said) {
    Object.assign(state, { said, round: state.round + 1 });
    yield { type: "said", words: said };
  },
  outcome: ({ said }) =>
    said[0] === said[1] ? null : { winner: said.indexOf("draw"), reason: "quicker" },
  view: (state) => state,
});
module.exports = ${extras ? `{ rules, ${extras} }` : "rules"};`;

describe("games play", () => {
  test("uses the game's drawing and words, and refuses a bad move in a line", async ({ games }) => {
    const { status, stdout } = await games.run(["play", TIC_TAC_TOE], "1\n1\n4\n2\n5\n3\n");
    expect(stdout).toContain(
      "X 2 3\n4 5 6\n7 8 9\n\nYou may: 2, 3, 4, 5, 6, 7, 8, 9\nO, your move:",
    );
    expect(stdout).toMatch(/^"1" is not legal/m);
    expect(stdout).toMatch(/X X X\nO O 6\n7 8 9\n\nX wins: three in a row\.\nSeed: /);
    expect(status).toBe(0);
  });

  test("shows a bare ruleset's view and events as text", async ({ games }) => {
    games.write("duel.js", duel());
    const { stdout } = await games.run("play duel.js", ["wait", "WAIT", "wait", "draw"]);
    expect(stdout).toContain("round: 2\nsaid: wait, wait\nmotto: \\u001b[2J\n");
    expect(stdout).toContain("said (words (wait, draw))");
    expect(stdout).toContain("Player 1, your move: (hidden)");
    expect(stdout).toContain("Player 2 wins: quicker.");
  });

  test("takes a line for each tick of a game in real time", async ({ games }) => {
    games.write("duel.js", duel('ticks: { interval: 50, idle: "wait" }'));
    const { record } = await games.json("play duel.js", ["wait", "wait", "draw", "wait"]);
    expect(record.steps.map(String)).toEqual(["wait,wait", "draw,wait"]);
  });

  test("plays on for the others when one of three resigns", async ({ games }) => {
    const args = ["play", LIARS_DICE, "--options", '{"players":3,"dice":1}'];
    args.push("--p2", "random", "--p3", "random");
    const { stdout } = await games.run(args, ["resign"]);
    expect(stdout).toContain("Player 1 has left, and comes last.");
    const { outcome } = await games.json(args, ["resign"]);
    expect(outcome.scores[0]).toBe(0);
    expect([1, 2]).toContain(outcome.winner);
  });

  test("saves, and resume --game goes on as an unbroken game would", async ({ games }) => {
    const start = ["play", LIARS_DICE, "--seed", "3", "--p2", "random"];
    const moves = ["bid 1 1", ...Array(40).fill(["liar", "bid 1 1"]).flat()];
    const whole = await games.json(start, moves);
    expect(whole.outcome.reason).toBe("last-dice");
    const { stdout } = await games.run([...start, "--save", "dice.json"], ["bid 1 1", "quit"]);
    expect(stdout).toContain(`games resume dice.json --game ${LIARS_DICE} --p2 random\n`);
    expect((await games.run("resume dice.json")).stderr).toContain("add --game MODULE");
    await games.run(
      ["resume", "dice.json", "--game", LIARS_DICE, "--p2", "random"],
      moves.slice(1),
    );
    expect(games.read("dice.json")).toEqual(whole.record);
  });

  test("resumes a record of older rules, whose options need upgrading", async ({ games }) => {
    const newer = "{ ...rules, version: 2, upgradeOptions: () => ({}) }";
    games.write("duel.js", duel().replace("exports = rules", `exports = ${newer}`));
    games.write("old.json", recordOf("duel", { paces: 10 }));
    const { outcome } = await games.json("resume old.json --game duel.js", ["draw", "wait"]);
    expect(outcome).toEqual({ winner: 0, reason: "quicker" });
  });

  test.for([
    ["--p3 random", 2, "There is no --p3: the game has 2 seats."],
    ["--p2 mcts", 2, "Choose from: human, broken, random."],
    ["--options {size}", 2, "It is not valid JSON at line 1"],
    ['--options {"size":3}', 2, "size"],
    ["--p1 broken", 1, "duel.js failed: no idea"],
    ["--clock 5", 2, "needs --server"],
  ])("refuses %s plainly", async ([flags, status, message], { games }) => {
    games.write(
      "duel.js",
      duel('bots: { broken: () => ({ choose() { throw Error("no idea"); } }) }'),
    );
    const result = await games.run(`play duel.js ${flags} ${status === 1 ? "--p2 random" : ""}`);
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});

describe("at a terminal", () => {
  test("people hand over, and see only their own dice", async ({ games }) => {
    const terminal = games.open(["play", LIARS_DICE]);
    const showsNoDice = (screen) => !/Your dice|You roll/.test(screen);
    for (const [player, action] of [
      [1, "bid 1 1"],
      [2, "bid 10 6"],
      [1, "liar"],
    ]) {
      await terminal.sees(`Hand over to Player ${player}`, showsNoDice);
      terminal.enter("");
      await terminal.sees("Your dice:", `Player ${player}, your move:`);
      terminal.enter(action);
    }
    await terminal.sees("Player 2 loses a die.", "Hand over to Player 2", showsNoDice);
  });

  test("a bot that fails in real time ends the game with its message", async ({ games }) => {
    const bots = 'bots: { broken: () => ({ choose() { throw Error("no idea"); } }) }';
    games.write("duel.js", duel(`${bots}, ticks: { interval: 50, idle: "wait" }`));
    const terminal = games.open("play duel.js --p2 broken");
    expect(await terminal.ended()).toBe(1);
    expect(terminal.text).toContain("duel.js failed: no idea");
  });

  test("Ctrl-C works while a bot thinks for ever, and the game is saved", async ({ games }) => {
    games.write("duel.js", duel("bots: { slow: () => ({ choose() { for (;;); } }) }"));
    const terminal = games.open("play duel.js --p2 slow --save game.json");
    await terminal.sees("your move:");
    terminal.enter("wait");
    await terminal.sees("Waiting for Player 2 (slow).");
    terminal.press("\x03");
    expect(await terminal.ended()).toBe(130);
    expect(games.read("game.json").game).toBe("duel");
  });
});
