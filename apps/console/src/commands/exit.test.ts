import { describe, expect } from "vitest";
import { test } from "../testing/command.fixture";

/** `ended` checks the screen, the cursor, the mouse, wrapping and the line settings. */
describe("the terminal is as it was, and the game is saved, after", () => {
  const CRASH = "data:text/javascript,process.on('SIGUSR2',()=>{throw%20new%20Error('boom')})";

  test.for([
    ["quit", (terminal) => terminal.enter("quit"), 0, "Go on with: games resume game.json"],
    ["Ctrl-C", (terminal) => terminal.press("\x03"), 130, ""],
    ["Ctrl-D", (terminal) => terminal.press("\x04"), 1, "The input ended in the middle"],
    ["SIGINT", (terminal) => terminal.signal("SIGINT"), 130, ""],
    ["SIGTERM", (terminal) => terminal.signal("SIGTERM"), 143, ""],
    ["SIGHUP", (terminal) => terminal.signal("SIGHUP"), 129, ""],
    ["an exception", (terminal) => terminal.signal("SIGUSR2"), 1, "Unexpected error: boom"],
  ])("%s", async ([, leave, status, message], { games }) => {
    const env = { NODE_OPTIONS: `--import=${CRASH}` };
    const terminal = games.open("moonchess --p1 human --save game.json", { env });
    await terminal.sees("Player1, your move:");
    terminal.enter("a2b3");
    await terminal.sees("Player2, your move:");
    expect(terminal.modes).toMatchObject({ screen: "alternate", mouse: "vt200", wraps: false });
    leave(terminal);
    expect(await terminal.ended()).toBe(status);
    expect(terminal.text).toContain(message);
    expect(terminal.text).not.toMatch(/^\s+at |your move/m);
    expect(games.read("game.json").steps).toEqual([["a2b3"]]);
  });
});

test("Ctrl-Z gives the terminal back, and fg takes it again", async ({ games }) => {
  const script = 'set -m; (games); echo "stopped"; read line; fg';
  const terminal = games.open("moonchess --p1 human", { script });
  await terminal.sees("your move:");
  terminal.press("\x1a");
  await terminal.sees("stopped");
  expect(terminal.modes).toEqual({ screen: "normal", mouse: "none", wraps: true, hasCursor: true });
  terminal.enter("");
  await terminal.sees("your move:");
  terminal.enter("a2b3", "quit");
  expect(await terminal.ended()).toBe(0);
});

test("a closed pipe ends the command quietly", async ({ games }) => {
  const { child, ended, printed } = games.start("moonchess --p1 human --save game.json");
  await printed("your move:");
  child.stdout.destroy();
  child.stdin.write("a2b3\n");
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
  expect(games.read("game.json").game).toBe("moonchess");
});

test("output piped from a terminal has no escape codes, also under head", async ({ games }) => {
  const terminal = games.open("demo", { script: "games | head -n 3" });
  await terminal.ended();
  expect(terminal.output).toContain("Battleship");
  expect(terminal.output).not.toMatch(/EPIPE|rror/);
  expect(terminal.output).not.toContain("\x1b");
});

test("a dumb terminal gets a transcript", async ({ games }) => {
  const terminal = games.open("moonchess --p1 human", { env: { TERM: "dumb" } });
  await terminal.sees("Player1, your move:");
  terminal.enter("a2b3", "resign");
  expect(await terminal.ended()).toBe(0);
  expect(terminal.text).toContain("Player1 wins: Player2 resigned.");
  expect(terminal.output).not.toContain("\x1b");
});

test("a game that is only watched outlasts the input", async ({ games }) => {
  const terminal = games.open("quidditch --rounds 1 --seed 1");
  await terminal.sees("Round");
  terminal.press("\x04");
  expect(await terminal.ended()).toBe(0);
  expect(terminal.text).toContain("Seed: 1");
});
