import { play, Session } from "@games/core";
import { expect, test } from "vitest";
import * as battleship from "./index";

const { battleshipRules, ComputerPlayer, Game, GameMode } = battleship;

test("R1: a new mode and a new bot need no change to the package", async () => {
  class DoubleShot extends GameMode {
    volleySize = () => 2;
    firesAgain = (hits) => hits === 2;
  }
  class Sweeper extends ComputerPlayer {
    aim = (_view, turn) => turn.legalActions().toSorted()[0];
  }
  const rules = { ...battleshipRules, create: (options) => new Game(options, new DoubleShot()) };
  const session = new Session(rules, { options: { width: 3, height: 3, fleet: [3] } });
  session.step("B1 down");
  session.step("C1 down");
  expect(await play(session, [new Sweeper(), new Sweeper()])).toEqual({
    winner: 1,
    reason: "sunk",
  });
  expect(session.view(null).shots.map((shots) => shots.length)).toEqual([6, 6]);
});

test("R1: no class has a static member, and a game shows none of its state", () => {
  const classes = Object.values(battleship).filter((value) => /^class\b/.test(String(value)));
  expect(classes).toContain(Game);
  for (const type of classes) {
    expect(Object.getOwnPropertyNames(type).sort()).toEqual(["length", "name", "prototype"]);
  }
  expect(Object.keys(new Game())).toEqual([]);
});
