// The contract's properties on all four games, under options that fast-check makes up.
// FUZZ_RUNS=500 makes a long run.
import { battleshipGame, battleshipRules } from "@games/battleship";
import { catchGame } from "@games/catch";
import { createRandomBot, Session } from "@games/core";
import { checkRuleset } from "@games/core/testing";
import { moonchessGame } from "@games/moonchess";
import { quidditchGame } from "@games/quidditch";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OPTIONS } from "./options.fixture";

/** Seat `owner` lays out its fleet in two ways, by hand. Any answer but a miss may tell them apart. */
function battleshipTwins(rng, options) {
  const owner = rng.int(2);
  const layout = () => {
    const session = new Session(battleshipRules, { seed: rng.int(1e9), options });
    session.step("auto");
    return session.view(0).fleets[0].map((ship) => [`${ship.cells[0]} ${ship.direction}`]);
  };
  const known = layout();
  const start = () => ({
    options,
    steps: owner === 0 ? [...layout(), ...known] : [...known, ...layout()],
  });
  return {
    starts: [start(), start()],
    hiddenFrom: [1 - owner],
    reveals: ({ type, seat }) => seat !== owner && (type === "hit" || type === "sunk"),
  };
}

/** The squares differ by the seed in one twin, and are listed in the options in the other. */
function catchTwins(rng, options) {
  const listed = [0, 1, 2].map((x) => ({
    x,
    y: 1 + rng.int(4),
    kind: rng.int(2) ? "plus" : "minus",
  }));
  const start = (hidden) => ({
    seed: rng.int(1e9),
    options: { rightOfWay: 0, ...options, hidden },
  });
  return {
    starts: [start(listed.length), start(listed)],
    hiddenFrom: [0, 1],
    reveals: ({ type }) => type === "found",
  };
}

describe.each([
  { game: battleshipGame, twins: battleshipTwins },
  { game: catchGame, twins: catchTwins },
  { game: moonchessGame },
  { game: quidditchGame },
])("$game.title", ({ game, twins }) => {
  const { rules } = game;
  const check = (options, settings) =>
    checkRuleset(game, {
      ...settings,
      options,
      twins: twins && ((rng) => twins(rng, options)),
    });

  test("keeps the contract under its default options", () => {
    expect(rules.imagine).toBeTypeOf("function");
    check({}, { games: 1 });
  });

  test("keeps the contract under any options", () => {
    const property = fc.property(OPTIONS[rules.id], fc.string(), (options, seed) => {
      check(options, { games: 1, seed });
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 6) });
  });

  test("gives the same game from the same seed", () => {
    const [first, second] = [1, 2].map(() => {
      const session = new Session(rules, { seed: "same" });
      const bot = createRandomBot();
      while (!session.outcome) {
        session.step(...session.active.map((seat) => bot.choose(session.turn(seat))));
      }
      return [session.record(), session.view(null)];
    });
    expect(first).toEqual(second);
  });
});
