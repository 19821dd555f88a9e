import { describe, expect } from "vitest";
import { recordOf, test } from "../testing/command.fixture";

/** For each game: a record, the keys of a move, and what then shows. */
const MOVES = {
  battleship: [recordOf("battleship", {}, [["auto"], ["auto"]]), "--p2 easy", "j10\r", /\([oX]\)/],
  catch: [recordOf("catch", { glide: false }), "", "ss", /\|#"" .*\n.*\|R .* \.{4}b\|/s],
  moonchess: [recordOf("moonchess", {}), "", "a1\r", /\[ ?S ?\].*\([ .]+\)/],
};

describe.for([
  [80, 24],
  [34, 20],
])("NO_COLOR and --ascii in %i by %i", ([columns, rows]) => {
  test.for(Object.keys(MOVES))("leave %s playable", async (game, { games }) => {
    const [record, flags, keys, sight] = MOVES[game];
    const args = `resume ${games.write("game.json", record)} --ascii ${flags}`;
    const terminal = games.open(args, { columns, rows, env: { NO_COLOR: "1" } });
    await terminal.sees(/fire at:|Right of way|move:|Ready/);
    terminal.press(keys);
    await terminal.sees(sight);
    expect(terminal.output).not.toMatch(/\[[\d;]*m|\P{ASCII}/u);
  });
});

test("a window too small says what it needs, and still takes moves", async ({ games }) => {
  const terminal = games.open("moonchess --p1 human --save game.json", { columns: 16, rows: 6 });
  await terminal.sees(/too\s+small/);
  terminal.enter("a2b3");
  terminal.resize(1, 1);
  terminal.resize(80, 24);
  await terminal.sees("1. P1 Moon a2b3", "Player2, your move:");
});

test("a long prompt wraps in a narrow window", async ({ games }) => {
  const terminal = games.open("battleship --p2 easy", { columns: 34, rows: 20 });
  await terminal.sees("Player 1, place your Carrier");
  terminal.press("a1");
  await terminal.sees(/Player 1, place your Carrier\s+\(5 squares\) or type\s+auto: a1$/m);
});

test("a long or hostile line stays on the prompt's row, as text", async ({ games }) => {
  const terminal = games.open("moonchess --p1 human");
  await terminal.sees("your move:");
  const { row } = terminal.find("your move:");
  terminal.press("日".repeat(60), "\u202e", "end");
  await terminal.sees("日\\u202eend");
  expect(terminal.find("u202eend").row).toBe(row);
  terminal.enter("", "a2b3");
  await terminal.sees("1. P1 Moon a2b3");
});
