import { Session } from "@games/core";
import { checkRuleset } from "@games/core/testing";
import { expect, test } from "vitest";
import { battleshipEncoding } from "./encoding";
import { battleshipGame } from "./index";

const options = { width: 4, height: 3, fleet: [2, 1], mode: "salvo" };

test("the planes show a salvo game from each side", () => {
  const session = new Session(battleshipGame.rules, { options });
  const fleets = ["A1 across", "D3 across", "A2 down", "D1 across"];
  for (const action of [...fleets, "D1", "A2", "C1", "B2"]) session.step(action);
  const { actions, shape, write, progress } = battleshipEncoding(session.options);
  const planes = (seat) => {
    const out = new Float32Array(8 * 12);
    write(session.view(seat), seat, out);
    return [...Array(8).keys()].map((plane) => {
      const cells = actions.slice(0, 12).filter((_, at) => out[plane * 12 + at]);
      return cells.length === 12 ? "all" : cells.join();
    });
  };
  expect(shape).toEqual([8, 3, 4]);
  expect([actions[12], actions[25], actions[36]]).toEqual(["A1 across", "B1 down", "auto"]);
  expect(planes(0)).toEqual(["", "A2", "D1", "B2", "A1,B1,D3", "C1", "all", ""]);
  expect(planes(1)).toEqual(["C1", "", "", "", "D1,A2,A3", "D1,A2,B2", "all", "all"]);
  expect([0, 1].map((seat) => progress(session.view(seat), seat))).toEqual([2, 0]);
});

test("the kit finds nothing wrong with it", () => {
  const game = { ...battleshipGame, encoding: battleshipEncoding };
  expect(() => checkRuleset(game, { games: 1, options })).not.toThrow();
});
