import { checkRuleset } from "@games/core/testing";
import { estimatePolicy, exploitability } from "@games/solver";
import { botsOf, describeLogEntry, describeOutcome, renderView, Table } from "@games/table";
import { expect, test } from "vitest";
import kuhn from "./kuhn-poker";
import leduc from "./leduc-poker";

// The solver's tests hold both games to their published values.

/** The game after a deal, in which each draw takes that card of what is left, and the moves. */
function after(game, options, draws, moves) {
  const rng = { int: () => draws.shift() };
  const engine = game.rules.create(game.rules.parseOptions(options), rng);
  engine.step([], rng);
  for (const move of moves.split(" ")) engine.step([move], rng);
  return engine;
}

test.each([
  [kuhn, { players: 2 }],
  [kuhn, { players: 5 }],
  [leduc, {}],
])("poker game %# keeps the contract", (game, options) => {
  expect(() => checkRuleset(game.rules, { games: 10, options })).not.toThrow();
});

test.each([
  ["check check check", [-1, -1, 2], ["J", "Q", "K"]],
  ["check bet fold call", [-2, 3, -1], ["J", "Q", null]],
  ["bet fold fold", [2, -1, -1], [null, null, null]],
  ["check check bet call call", [-2, -2, 4], ["J", "Q", "K"]],
])("in Kuhn poker with J, Q and K, %s pays %j and shows %j", (moves, scores, cards) => {
  const engine = after(kuhn, { players: 3 }, [1, 1, 1], moves);
  expect(engine.outcome.scores).toEqual(scores);
  expect(engine.view(null).cards).toEqual(cards);
});

test("in Leduc poker a pair of jacks beats a king, for the worst score at most", () => {
  const engine = after(leduc, {}, [0, 4, 0], "bet raise call check bet raise call");
  expect(engine.outcome).toEqual({ winner: 0, reason: "pair", scores: [13, leduc.worstScore()] });
  expect(renderView(leduc, engine.view(null))).toBe(
    "Cards: [J♠] [K♥]\nBoard: [J♥]\nPot: 26\nBetting: bet, raise, call / check, bet, raise, call",
  );
});

test.each([kuhn, leduc])(
  "in $title a seat hears only its own card, and a fold shows none",
  (game) => {
    const table = new Table(game, { seed: 1 });
    table.apply({ type: "time", at: 0 });
    table.apply({ type: "act", seat: 0, action: "bet", at: 0 });
    table.apply({ type: "act", seat: 1, action: "fold", at: 0 });
    const heard = table.observe(1);
    expect(heard.view.cards).toEqual([null, expect.any(String)]);
    expect(heard.log.flatMap((entry) => describeLogEntry(game, entry, heard))).toEqual([
      `You draw the ${heard.view.cards[1]}.`,
      "Player 1 bets.",
      "Player 2 folds.",
    ]);
    expect(describeOutcome(game, table.outcome, heard.names)).toMatch(
      /^Player 1 wins: .* Scores: 1 for Player 1, -1 for Player 2\.$/,
    );
  },
);

test("the tree search is far less exploitable in Kuhn poker than random play's 0.46", () => {
  const policy = estimatePolicy(botsOf(kuhn).mcts(), { samples: 4 });
  expect(exploitability(kuhn.rules, policy)).toBeLessThan(0.2);
});
