import { readdirSync, readFileSync } from "node:fs";
import { battleshipGame } from "@games/battleship";
import { Host } from "@games/table";
import { describe, expect } from "vitest";
import { KEYS, recordOf, test } from "../testing/command.fixture";
import { battle, FLEET, HITS, MISSES } from "../testing/games.fixture";
import { hints } from "./hint";

const TWO_PEOPLE = "battleship --p1 human --p2 human";
const EVERY_CELL = [..."ABCDEFGHIJ"].flatMap((column) =>
  Array.from({ length: 10 }, (_, row) => `${column}${row + 1}`),
);

/** The squares of each ocean on a screen, as `[ocean][y]`: a row is ten symbols. */
function oceans(screen) {
  const rows = screen
    .split("\n")
    .map((line) => [...line.matchAll(/\d ((?:[ ([][·■✕○?!][ )\]]?){10})/g)])
    .filter((found) => found.length > 0);
  return (rows[0] ?? []).map((_, ocean) =>
    rows.map((found) => found[ocean]?.[1].replace(/[ ()[\]]/g, "")),
  );
}
const shipSquares = (screen) => oceans(screen).map((rows) => rows.join("").split("■").length - 1);
const shows = (squares) => (screen) => String(shipSquares(screen)) === String(squares);

test("R3: nothing in Battleship prints but Display", () => {
  const printing =
    /ui\.(show|tell|notice|warn|keep)\(|\bprint(Json|Error)?\(|std(out|err)|console\./;
  const printers = readdirSync(new URL(".", import.meta.url))
    .filter((name) => /^[\w-]+\.ts$/.test(name))
    .filter((name) => printing.test(readFileSync(new URL(name, import.meta.url), "utf8")));
  expect(printers).toEqual(["display.ts"]);
});

describe("through pipes", () => {
  test("R2: the main menu loops over new game, high scores and exit", async ({ games }) => {
    const setup = ["new game", "standard", "turns", "human"];
    const input = ["high scores", ...setup, ...battle(), "Ada", "2", "exit", "never read"];
    const { status, stdout } = await games.run("battleship", input);
    const [, empty, , filled, ...more] = stdout.split(/New game\n.*High scores\n.*Exit\n/);
    expect(empty).toContain("No high scores yet.");
    expect(filled).toMatch(/^1 {2}Ada +15$/m);
    expect(more).toEqual(["Choice: exit\n"]);
    expect(status).toBe(0);
  });

  test("the menu's preset, mode and opponent make the game", async ({ games }) => {
    const input = ["1", "sea battle", "salvo", "expert", "auto", "quit"];
    const { stdout } = await games.run("battleship --save game.json", input);
    const { options, steps } = games.read("game.json");
    expect(options.fleet.map(({ length }) => length)).toEqual([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
    expect([options.mode, steps]).toEqual(["salvo", [["auto"], ["auto"]]]);
    expect(stdout).toContain("Go on with: games resume game.json --p2 expert");
  });

  test("R4: a bad answer gets one line, and costs no turn", async ({ games }) => {
    const clean = battle();
    const bad = [
      [0, "B7", "Add a direction"],
      [0, "H1 across", "off board"],
      [0, "undo", "No ship is placed yet."],
      [1, "A2 across", "touches a ship"],
      [1, "A1 down", "overlaps a ship"],
      [10, "B", 'a square such as "B7"'],
      [10, "7", 'a square such as "B7"'],
      [10, "K1", "off board"],
      [10, "auto", "fleet already placed"],
      [12, "a1", "already shot"],
      [12, "undo", "A shot cannot be taken back."],
      [12, "help", "or hint, resign or quit."],
    ];
    const input = clean.flatMap((line, step) => [
      ...bad.filter(([at]) => at === step).map(([, text]) => text),
      line,
    ]);
    const { record, outcome, stderr } = await games.json(TWO_PEOPLE, input);
    expect(stderr.trimEnd().split("\n")).toEqual(
      bad.map(([, , why]) => expect.stringContaining(why)),
    );
    expect(record.steps.flat()).toEqual(clean);
    expect(outcome).toEqual({ winner: 0, reason: "sunk" });
  });

  test("lines play the same game however they are spelt, ended and encoded", async ({ games }) => {
    const spellings = ["$1$2", "$1 $2", "$1-$2", "$1,$2", "$2$1", "$10$2"];
    const messy = battle()
      .map((line, index) => line.toLowerCase().replace(/^(.)(\d+)/, spellings[index % 6]))
      .join(" \t\r\n\r\n  ");
    for (const bytes of [Buffer.from(messy), Buffer.from(`\ufeff${messy}`, "utf16le")]) {
      const { record, status, stderr } = await games.json(TWO_PEOPLE, bytes);
      expect(record.steps.flat()).toEqual(battle());
      expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    }
  });

  test.for(["turns", "streak", "salvo"])("a person plays a bot in %s", async (mode, { games }) => {
    const args = `battleship --mode ${mode} --p1 easy --seed 3`;
    const { status, outcome, record } = await games.json(args, ["auto", ...EVERY_CELL]);
    expect([status, outcome.reason, record.options.mode]).toEqual([0, "sunk", mode]);
  });

  test("a salvo is called blind, and answered in one line", async ({ games }) => {
    const input = [...FLEET, ...FLEET, "A1", "J1", "A9", "J2", "J3", "quit"];
    const { stdout } = await games.run(`${TWO_PEOPLE} --mode salvo`, input);
    expect(stdout).toMatch(/^ 1 .* 1 {2}\? .* \?$/m);
    expect(stdout).toContain("fires: A1 hit, J1 miss, A9 Submarine sunk, J2 miss, J3 miss.");
    expect(stdout).toContain("Player 2, fire at (4 shots left):");
  });

  test("a transcript for two people gives away no ship", async ({ games }) => {
    const input = ["C4 down", "C5 across", "G6", "auto", "auto", "J10", "quit"];
    const { stdout } = await games.run(TWO_PEOPLE, input);
    expect(stdout).toContain("overlaps a ship");
    expect(stdout).not.toMatch(/C4|C5|G6/);
    expect(shipSquares(stdout)).toEqual([0, 0]);
  });

  test("a hint gives each square's chance", async ({ games }) => {
    // A ship of 3 lies in 4 ways on 4 by 2. The ends are in one of them, and the middles in two.
    const steps = [["A1 across"], ["A1 across"]];
    games.write("game.json", recordOf("battleship", { width: 4, height: 2, fleet: [3] }, steps));
    const { stdout } = await games.run("resume game.json --p2 easy", ["hint", "quit"]);
    expect(stdout.match(/ 25 50 50 25$/gm)).toHaveLength(2);
    expect(stdout).toMatch(/The best is [BC][12], at 50%\./);
    expect(games.read("game.json").steps).toEqual(steps);
  });
});

test("a heat map comes as an estimate, and is then refined", async () => {
  const host = new Host(battleshipGame, { seed: 1, options: { preset: "sea-battle" } });
  for (const seat of [0, 1]) await host.connect(seat).act("auto");
  const maps = [];
  for await (const hint of hints(host.connect(0).observation)) maps.push(hint);
  expect(maps).toHaveLength(2);
  expect(maps[1].error).toBeLessThan(maps[0].error);
  // The ships cover 20 squares in every layout.
  for (const { odds } of maps) expect(odds.flat().reduce((a, b) => a + b)).toBeCloseTo(20, 0);
});

describe("at a terminal", () => {
  test("R3: the placement after each ship, the play and the outcome are drawn", async ({
    games,
  }) => {
    const terminal = games.open("battleship --p2 easy --seed 1");
    await terminal.sees("place your Carrier", shows([0]));
    terminal.enter("a1 across");
    await terminal.sees("place your Battleship", shows([5]));
    terminal.enter("j1 down");
    await terminal.sees("place your Cruiser", shows([9]));
    terminal.enter("undo");
    await terminal.sees("place your Battleship", shows([5]));
    terminal.enter(...FLEET.slice(1));
    await terminal.sees("fire at:", shows([15, 0]), /Afloat: Carrier.*Afloat: Carrier/);
    terminal.enter("e5");
    await terminal.sees("(easy) fires at", "fire at:", / 5 .* 5 (.{3}){4}\([○✕]\)/);
    terminal.enter("resign");
    expect(await terminal.ended()).toBe(0);
    expect(terminal.text).toContain("Player 2 (easy) wins: Player 1 resigned.");
    const fleets = oceans(terminal.text).map((rows) => rows.join("").match(/[■✕]/g).length);
    expect(fleets).toEqual([15, 15]);
  });

  test("the arrows and the mouse place and fire", async ({ games }) => {
    const terminal = games.open("battleship --p2 easy --save game.json");
    const square = (heading, x, y) => {
      const { column, row } = terminal.find(heading);
      return { column: column + 3 * x + 1, row: row + 2 + y };
    };
    await terminal.sees("place your Carrier");
    terminal.press(KEYS.right, KEYS.down, "\t", KEYS.enter);
    terminal.click(square("Player 1's fleet", 9, 5));
    terminal.enter("auto");
    await terminal.sees("fire at:");
    terminal.click(square("Player 1: your fleet", 0, 0));
    terminal.click(square("Player 2 (easy)", 9, 9));
    terminal.press(KEYS.down, KEYS.enter);
    terminal.enter("quit");
    await terminal.ended();
    expect(games.read("game.json").steps.flat()).toEqual([
      ...["B2 down", "J6 down", "auto", "auto"],
      ...["J10", expect.any(String), "B3", expect.any(String)],
    ]);
  });

  test("a hint draws a heat map, which goes with the next shot", async ({ games }) => {
    const steps = [["A1 across"], ["A1 across"]];
    games.write("game.json", recordOf("battleship", { width: 4, height: 2, fleet: [3] }, steps));
    const terminal = games.open("resume game.json --p2 easy");
    await terminal.sees("fire at:");
    terminal.enter("hint");
    await terminal.sees("25 50 50 25", "The best is");
    const [cool, hot] = ["25 50", "50 50"].map((text) => terminal.groundAt(terminal.find(text)));
    expect(cool).not.toBe(hot);
    terminal.enter("d2");
    await terminal.sees("D2: miss", (screen) => !/25|The best/.test(screen));
    // A hint that is still on its way holds up neither the next answer nor the end.
    terminal.enter("hint", "quit");
    expect(await terminal.ended()).toBe(0);
  });

  test("two people play a whole game, and never see each other's fleet", async ({ games }) => {
    const terminal = games.open(TWO_PEOPLE);
    const handOver = async (player) => {
      await terminal.sees(`Hand over to Player ${player}`, shows([0, 0]));
      expect(terminal.text).not.toMatch(/A\d across/);
      expect(terminal.scrollback.trim()).toBe("before the game");
      terminal.enter("");
    };
    for (const player of [1, 2]) {
      await handOver(player);
      await terminal.sees(`Player ${player}, place`, shows([0]));
      terminal.enter(...FLEET);
      await terminal.sees("Press Enter to hide it.", shows([15]));
      terminal.enter("");
    }
    for (const [turn, hit] of HITS.entries()) {
      await handOver(1);
      await terminal.sees("Player 1, fire at:", shows([15, 0]));
      terminal.enter(hit);
      if (turn === HITS.length - 1) break;
      await handOver(2);
      await terminal.sees("Player 2, fire at:", shows([14 - turn, 0]));
      terminal.enter(MISSES[turn]);
    }
    await terminal.sees("Player 1 wins", "Your name", shows([15, 0]));
    terminal.enter("Ada");
    expect(await terminal.ended()).toBe(0);
    expect(terminal.text).toContain("Ada won in 15 shots: place 1.");
  });

  test("a move typed ahead does not skip the hand-over, and leaving shows no fleet", async ({
    games,
  }) => {
    const terminal = games.open(TWO_PEOPLE);
    await terminal.sees("Hand over to Player 1");
    terminal.enter("", "auto", "", "B7");
    await terminal.sees("Hand over to Player 2", "Press Enter alone", shows([0, 0]));
    terminal.enter("", "auto");
    await terminal.sees(shows([15]));
    terminal.press("\x03");
    await terminal.ended();
    expect(terminal.scrollback).not.toContain("■");
  });
});
