import { createRandomBot, createRng, play, Session } from "@games/core";
import { describe, expect, test } from "vitest";
import { randomVariant } from "../fixtures/plain-rules.fixture";
import { moonchessBots, moonchessRules } from "../index";

const { easy, normal, hard } = moonchessBots;
/** With a hundredth of its nodes, to keep the tests short. */
const expert = () => moonchessBots.expert({ nodes: 5000 });
const start = (seed, options?) => new Session(moonchessRules, { seed, options });

// The benchmark measures by how much.
test.each([
  ["easy", "random moves", easy, createRandomBot, 20],
  ["normal", "easy", normal, easy, 20],
  ["hard", "normal", hard, normal, 10],
  ["expert", "hard", expert, hard, 4],
])(
  "%s takes at least 0.65 of the points from %s",
  { tags: "slow" },
  async (_, __, stronger, weaker, games) => {
    let points = 0;
    for (let game = 0; game < games; game++) {
      const seat = game % 2;
      const players = seat === 0 ? [stronger(), weaker()] : [weaker(), stronger()];
      const { winner } = await play(start(game), players);
      points += winner === null ? 0.5 : Number(winner === seat);
    }
    expect(points / games).toBeGreaterThanOrEqual(0.65);
  },
);

describe.each(Object.entries({ easy, normal, hard, expert }))("%s", (_, create) => {
  test("varies its first move by the seed, and depends on no earlier turn", () => {
    const seasoned = create();
    const seeds = Array.from({ length: 12 }, (_, seed) => seed);
    const moves = seeds.map((seed) => seasoned.choose(start(seed).turn(0)));
    expect(new Set(moves).size).toBeGreaterThan(1);
    expect(seeds.map((seed) => create().choose(start(seed).turn(0)))).toEqual(moves);
  });

  test("takes a win in one", () => {
    const session = start(1, { fen: "4s/S4/2ks1/M4/2K1S w" });
    expect(create().choose(session.turn(0))).toBe("a4c4");
  });

  test("plays the other variants, and a custom one, to the end", async () => {
    for (const variant of ["crescent", "nova", randomVariant(createRng(3))]) {
      const session = start(1, { variant });
      await play(session, [create(), createRandomBot()]);
      expect(session.outcome.winner).not.toBe(1);
    }
  });

  test("refuses a turn that is not its own", () => {
    expect(() => create().choose(start(1).turn(1))).toThrow(/no move/);
  });
});

test.each([{ nodes: 0 }, { milliseconds: "9" }, { endgames: true }, { depth: 3 }, null])(
  "the options %j are refused at once",
  (options) => {
    expect(() => hard(options)).toThrow(expect.objectContaining({ code: "bad-options" }));
  },
);
