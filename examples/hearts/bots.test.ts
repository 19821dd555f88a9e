import { createMctsBot, Session } from "@games/core";
import { expect, test } from "vitest";
import { ducker, expert, search } from "./bots";
import game from "./game";

const play = (card) => game.action("play", { card });

/** Seat 2 plays last to a trick with the queen of spades in it, and holds the ace, 2, 3 and 4. */
function underTheQueen() {
  const hands = [
    "2C 3C 4C 5C KS 2D 3D 4D 5D 2H 3H QH KH",
    "6C 7C 8C QS 6D 7D 8D 4H 5H 6H 7H 8H AH",
    "9C TC JC AS 2S 3S 4S 9D TD JD 9H TH JH",
    "QC KC AC 5S 6S 7S 8S 9S TS JS QD KD AD",
  ].map((hand) => hand.split(" "));
  const session = new Session(game.rules, { seed: 1, options: { pass: "none", hands } });
  for (const card of "2C 6C 9C AC 5S KS QS".split(" ")) session.step(play(card));
  return session.turn(2);
}

test("the ducker sheds its worst card that stays under the trick", () => {
  expect(ducker.choose(underTheQueen())).toBe(play("4S"));
});

test.each([
  ["the expert", expert],
  ["the plain search", createMctsBot(game.rules, { ...search, iterations: 300 })],
])("%s does not take the queen of spades", (_, bot) => {
  expect(["2S", "3S", "4S"].map(play)).toContain(bot.choose(underTheQueen()));
});

test("the search's playouts stop at each new hand, with passing or without, and nowhere else", () => {
  const session = new Session(game.rules, { seed: 2, options: { pass: "across", target: 60 } });
  let hands = 0;
  while (!session.outcome) {
    const actions = session.active.map((seat) => ducker.choose(session.turn(seat)));
    const isScored = session.step(...actions).some(({ type }) => type === "scored");
    const totals = session.view(null).totals.map((total) => -total);
    if (!session.outcome) expect(search.evaluate(session)).toEqual(isScored ? totals : null);
    if (isScored) hands++;
  }
  expect(hands).toBeGreaterThan(2);
});
