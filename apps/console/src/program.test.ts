import { existsSync } from "node:fs";
import { describe, expect } from "vitest";
import { version } from "../package.json";
import { KEYS, test } from "./testing/command.fixture";

test("--version, and each command's --help with an example of that command", async ({ games }) => {
  expect(await games.run("--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  const { stdout } = await games.run("--help");
  const list = stdout.split("Commands:")[1].split("Examples:")[0];
  const names = list.match(/(?<=^ {2})[a-z]+/gm);
  const promised = "battleship catch moonchess quidditch demo resume replay scores arena";
  expect(names).toEqual(expect.arrayContaining(promised.split(" ")));
  for (const name of names) {
    const help = await games.run(`${name} --help`);
    expect(help.status).toBe(0);
    expect(help.stdout.split("Examples:")[1]).toContain(`games ${name}`);
  }
  expect(await games.run("help catch")).toEqual(await games.run("catch --help"));
});

describe("a wrong call gets one line and status 2", () => {
  test.for([
    ["moonches --p2 easy", "Did you mean moonchess?"],
    ["help batleship", "Did you mean battleship?"],
    ["catch --p2 hrad", "Did you mean hard?"],
    ["catch --p1 constructor", "Choose from: human, easy, normal, hard."],
    ["catch --hiden 3", "Did you mean --hidden?"],
    ["catch --hidden 11", "--hidden must be a whole number from 0 to 10"],
    ["battleship --mode salvoo", "Did you mean salvo?"],
    ["moonchess --fen k4/5", "--fen must have 5 ranks"],
    ["quidditch --rounds 1.5", "It must be a whole number."],
    ["quidditch --odds --save odds.json", "--odds plays no match"],
    ["--save demo.json demo", "games demo does not take --save."],
    ["resume", "Missing required argument 'file'"],
    [["replay", ""], "It must name a file."],
    [["\x1b[2J\nx"], 'Unknown command "\\u001b[2J\\nx".'],
  ])("%j", async ([args, message], { games }) => {
    const { status, stdout, stderr } = await games.run(args);
    expect(stderr).toContain(message);
    expect(stderr).toMatch(/^.+\n$/);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  });
});

test("a flag counts before the command's name too", async ({ games }) => {
  const { record } = await games.json("--seed 0 --save match.json quidditch");
  expect(record.seed).toBe("0");
  expect(games.read("match.json")).toEqual(record);
});

test("demo plays all four games, the same for the same seed, and keeps no score", async ({
  games,
}) => {
  const first = await games.run("demo --seed 7 --ascii");
  expect(first.status).toBe(0);
  expect(first.stdout.match(/^Seed: 7$/gm)).toHaveLength(4);
  expect(first.stdout).toMatch(/^[\n -~]+$/);
  expect(await games.run("demo --seed 7 --ascii")).toEqual(first);
  const results = JSON.parse((await games.run("demo --json")).stdout);
  expect(results.map(({ record, outcome }) => [record.game, outcome !== null])).toEqual(
    ["battleship", "catch", "moonchess", "quidditch"].map((game) => [game, true]),
  );
  expect(existsSync(games.at("scores.json"))).toBe(false);
});

test("the menu takes numbers and names from a pipe, and ends with its input", async ({ games }) => {
  const { status, stdout } = await games.run("", ["9", " QUID ", "4."]);
  expect(stdout).toContain("Choose a number from 1 to 5");
  expect(stdout.match(/^Seed: /gm)).toHaveLength(2);
  expect(status).toBe(0);
});

test("the menu takes arrows, a click, Esc and an edited line", async ({ games }) => {
  const terminal = games.open("");
  await terminal.sees("▸ 1  Battleship", "Choice:");
  terminal.press(KEYS.down, KEYS.down, KEYS.enter);
  await terminal.sees("Moonchess: against whom?");
  terminal.press(KEYS.escape);
  await terminal.sees("▸ 3  Moonchess");
  terminal.click(terminal.find("Catch"));
  await terminal.sees("Hidden squares: 0");
  terminal.enter("junk\x15exitt\x7f");
  await terminal.sees("▸ 2  Catch");
  terminal.enter("q");
  expect(await terminal.ended()).toBe(0);
});
