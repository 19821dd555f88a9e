import { describe, expect } from "vitest";
import { KEYS, test } from "../testing/command.fixture";
import { MATE_IN_ONE, REPETITION } from "../testing/games.fixture";

const TWO_PEOPLE = "moonchess --p1 human --save game.json";

/** Where a box is, by the board's own labels. */
function box(terminal, [file, rank]) {
  const files = terminal.lines.find((line) => /^ +[ae] +[bd] +c /.test(line));
  const row = terminal.lines.findIndex((line) => line.trimStart().startsWith(`${rank} `));
  return { column: files.indexOf(file), row };
}

describe("at a terminal", () => {
  test("R8: the panel shows the turn, the piece and its moves, and the log each press", async ({
    games,
  }) => {
    const terminal = games.open(TWO_PEOPLE);
    await terminal.sees("Player1 to move (ready)", "your move:");
    terminal.click(box(terminal, "a1"));
    await terminal.sees("(moving)", "Selected: Sun on a1", "May go to: b1", "box [0,4]");
    const { column, row } = box(terminal, "b1");
    await terminal.sees(() => terminal.lines[row][column] === "●");
    terminal.click({ column, row });
    await terminal.sees("Player2 to move (ready)", "Player1 is pressing box [1,4]", "Sun a1b1");
    terminal.click(box(terminal, "c5"));
    await terminal.sees("Selected: Star on c5");
    terminal.click({ column: 75, row: 2 });
    await terminal.sees("Player2 to move (ready)", "Player2 is pressing box [10,0]");
    expect(games.read("game.json").steps).toEqual([["a1b1"]]);
  });

  test("R9: a whole game is played by clicks, keys and typing, across a resize", async ({
    games,
  }) => {
    const terminal = games.open(TWO_PEOPLE);
    await terminal.sees("your move:");
    // The cursor starts on c2.
    terminal.press(KEYS.down, KEYS.left, KEYS.left, KEYS.enter, KEYS.right, KEYS.enter);
    terminal.enter("A5 B5");
    await terminal.sees("2. P2 Sun a5b5");
    terminal.resize(40, 12);
    await terminal.sees(/a {2}b {2}c {2}d {2}e/, "Player1, your move:");
    for (const square of REPETITION.slice(2).join("").match(/../g)) {
      terminal.click(box(terminal, square));
    }
    expect(await terminal.ended()).toBe(0);
    expect(games.read("game.json").steps.flat()).toEqual(REPETITION);
    expect(terminal.scrollback).toContain("A draw");
  });

  test("Player 2 against a bot sits at the bottom, and clicks follow", async ({ games }) => {
    const terminal = games.open("moonchess --p1 easy --seed 1");
    await terminal.sees("Player2, your move:", /e +d +c +b +a/);
    terminal.click(box(terminal, "e5"));
    await terminal.sees("Selected: Sun on e5", "Player2 is pressing box [4,0]");
  });

  test("the menu asks for the opponent, the side and the variant", async ({ games }) => {
    const terminal = games.open("moonchess --save game.json");
    await terminal.sees("Expert");
    terminal.enter("expert", "first", "nova", "resign");
    await terminal.sees("Player2 (expert) wins", "Press Enter for the menu.");
    terminal.enter("");
    await terminal.sees("against whom?");
    expect(games.read("game.json")).toMatchObject({
      options: { variant: "nova" },
      end: { winner: 1, reason: "resigned" },
    });
  });
});

describe("through pipes", () => {
  test("each spelling is a move, and a bad one gets one line", async ({ games }) => {
    const input = ["A1 B1", "c", "a5-b5", "e1e5", "b1xa1", "b5", "[0,0]", ...REPETITION.slice(4)];
    const { outcome, record, stderr } = await games.json("moonchess", input);
    expect(stderr).toMatch(/^.*"c".*\n"e1e5" is not legal: path blocked.\n$/);
    expect(record.steps.flat()).toEqual(REPETITION);
    expect(outcome).toEqual({ winner: null, reason: "repetition" });
  });

  test("check and the last move are marked without colour", async ({ games }) => {
    const args = ["moonchess", "--p1", "human", "--ascii", "--fen", "k4/5/5/5/2K1S w"];
    const { stdout } = await games.run(args, ["e1e5", "quit"]);
    expect(stdout).toMatch(/^5 \|! k !\|.*\|' S '\|/m);
    expect(stdout).toContain("Check!");
  });

  test("undo takes back a person's move with the bot's reply", async ({ games }) => {
    const input = ["undo", "a2b3", "undo", "e2d3", "resign"];
    const { record, stderr } = await games.json("moonchess --p2 easy", input);
    expect(stderr).toBe("There is no move to take back.\n");
    expect(record.steps).toEqual([["e2d3"], [expect.any(String)]]);
  });

  test("a hint finds the mate", async ({ games }) => {
    const args = ["moonchess", "--p2", "hard", "--fen", MATE_IN_ONE];
    const { stdout } = await games.run(args, ["hint", "e1e5"]);
    expect(stdout).toMatch(/Hint: e1 to e\d \(wins in 1 move\)\./);
  });
});
