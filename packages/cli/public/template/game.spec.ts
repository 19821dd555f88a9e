import { Session } from "@games/core";
import { checkRuleset } from "@games/core/testing";
import { expect, test } from "vitest";
import game from "./game";

test.each([2, 4])("it keeps the contract and its secrets with %i seats", (seats) => {
  expect(() => checkRuleset(game, { options: { seats } })).not.toThrow();
});

test("the highest bid takes the prize", () => {
  const session = new Session(game.rules, { seed: 1 });
  const [first, second] = [Math.max(...session.view(0).hand), Math.min(...session.view(1).hand)];
  const { prize } = session.view(null);
  session.step(game.action("bid", { card: first }), game.action("bid", { card: second }));
  expect(session.view(null).scores).toEqual(first > second ? [prize, 0] : [0, prize]);
});
