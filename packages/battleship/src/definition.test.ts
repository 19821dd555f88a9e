import { expect, test } from "vitest";
import { started } from "./games.fixture";
import { BoardFactory, battleshipBots, battleshipGame, Game, Player, SquareStatus } from "./index";

const options = { width: 4, height: 2, fleet: [2, 1], touching: true };
const fleet = ["A1 across", "D2 across"];
const drawing = (session, seat) => battleshipGame.render(session.view(seat)).split("\n");

test("a seat's drawing has its own ships, and only the answers about the other's", () => {
  expect(drawing(started(options, fleet, ["D2", "A1", "C1"]), 1)).toEqual([
    "   Your fleet       Their fleet",
    "   A B C D          A B C D",
    " 1 ■ ■ ○ ·        1 ✕ · · ·",
    " 2 · · · ✕        2 · · · ·",
    "",
    "Your fleet: Destroyer",
    "Their fleet: Destroyer, Submarine",
    "Your turn to fire.",
  ]);
});

test("a spectator sees a salvo's calls, and no ship", () => {
  const lines = drawing(started({ ...options, mode: "salvo" }, fleet, ["B2"]), null);
  expect(lines.join("")).not.toContain("■");
  expect([lines[3], lines.at(-1)]).toEqual([
    " 2 · · · ·              2 · ? · ·",
    "Player 1's turn to fire.",
  ]);
});

test("the widest board is drawn within 80 columns", () => {
  for (const width of [17, 18, 26]) {
    const lines = drawing(started({ width }, ["auto"]), 0);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  }
});

test("answers are told, and the clocks wait for both fleets", () => {
  const session = started(options, []);
  const audience = { seat: null, names: ["Ann", "Bo"], step: 1 };
  const told = [...fleet, ...fleet, "D2", "C1"].map((action) => [
    ...session.step(action).map((event) => battleshipGame.describeEvent(event, audience)),
    battleshipGame.clocksRun(session.view(null)),
  ]);
  expect(told).toEqual([
    [false],
    ["Ann has placed the fleet.", false],
    [false],
    ["Bo has placed the fleet.", true],
    ["Ann fires at D2: Submarine sunk!", true],
    ["Bo fires at C1: miss.", true],
  ]);
});

test("each class prints as itself", () => {
  const factory = new BoardFactory(options);
  const player = new Player(factory.manualPlacement(fleet[1], factory.manualPlacement(fleet[0])));
  player.receiveShot("D2");
  const { board, ships } = player;
  const all = [
    factory,
    player,
    board,
    ships[0],
    ships[0].type,
    board.ocean[0][0],
    SquareStatus.Hit,
  ];
  expect([...all, new Game(), battleshipBots.hard()].map(String)).toEqual([
    "Destroyer, Submarine on 4 by 2",
    "1 of 2 ships afloat",
    "■ ■ · ·\n· · · ✕",
    "Destroyer at A1 across",
    "Destroyer",
    "■",
    "✕",
    "Player 1: 0 of 0 ships afloat\nPlayer 2: 0 of 0 ships afloat",
    "ComputerPlayerHard",
  ]);
  expect(structuredClone(ships[0].type)).toStrictEqual({ name: "Destroyer", length: 2 });
});
