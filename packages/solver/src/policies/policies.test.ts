import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createRandomBot, play, Session } from "@games/core";
import { describe, expect, test } from "vitest";
import { rules as kuhn } from "../../../../examples/kuhn-poker";
import { exploitability } from "../exploitability";
import known from "../fixtures/equilibria.json";
import formatOne from "../fixtures/policy-format-1.json";
import { solve } from "../solve";
import { estimatePolicy } from "./estimate-policy";
import { createPolicyBot } from "./policy";
import { loadPolicy } from "./saved-policy";

const opening = { cards: ["K", null], dealt: true, moves: [] };

test("a policy's bot draws by its chances, and never an action without one", () => {
  const bot = createPolicyBot(() => [0, 0.25, 0, 0.75, 0]);
  const choose = (float) =>
    bot.choose({
      rng: { float: () => float },
      view: () => ({}),
      prompts: () => [],
      legalActions: () => [..."abcde"],
    });
  expect([0, 0.24, 0.25, 1 - 2 ** -53].map(choose)).toEqual([..."bbdd"]);
});

describe("a saved policy", () => {
  test("comes back from JSON as it was, and plays", async () => {
    const solution = solve(kuhn);
    const policy = loadPolicy(kuhn, JSON.parse(JSON.stringify(solution.save())), { options: {} });
    expect(exploitability(kuhn, policy)).toBeCloseTo(solution.exploitability, 12);
    const bot = createPolicyBot(policy);
    expect((await play(new Session(kuhn, { seed: 1 }), [bot, bot])).scores).toHaveLength(2);
  });

  test("of format 1 still opens, whatever the order of a view's keys", () => {
    const policy = loadPolicy(kuhn, formatOne);
    expect(exploitability(kuhn, policy)).toBeCloseTo(0, 3);
    const { cards, ...rest } = opening;
    expect(policy({ ...rest, cards }, ["check", "bet"], 0)).toEqual([1, 0]);
  });

  test("keeps none of its views in memory once it is loaded", async () => {
    setFlagsFromString("--expose-gc");
    function load() {
      const saved = structuredClone(formatOne);
      return [loadPolicy(kuhn, saved), new WeakRef(saved.states[0].view)];
    }
    const [policy, view] = load();
    await new Promise(setImmediate);
    runInNewContext("gc")();
    expect(view.deref()).toBeUndefined();
    expect(policy(opening, ["check", "bet"], 0)).toEqual([1, 0]);
  });

  const withState = (change) => ({ states: [{ ...formatOne.states[0], ...change }] });
  test.each([
    [{ kind: undefined }, /must have "kind": "policy"/],
    [{ format: 2, novel: true }, /format is 2, newer than the 1/],
    [{ game: "chess" }, /game must be "kuhn-poker", not "chess"/],
    [{ version: 2 }, /version 2 of the rules.*Solve the game again/],
    [{ options: { players: 1 } }, /Bad options in the policy: players/],
    [{ options: { players: 3 } }, /for the options {"players":3}, not {"players":2}/],
    [{ states: undefined }, /states must be a list/],
    [withState({ seat: 2 }), /states\.0\.seat/],
    [withState({ view: undefined }), /states\.0\.view/],
    [withState({ chances: [0.5, 0.4] }), /states\.0\.chances must add up to 1/],
  ])("is refused with %j", (change, message) => {
    const refusal = { code: "bad-record", message: expect.stringMatching(message) };
    expect(() => loadPolicy(kuhn, { ...formatOne, ...change }, { options: {} })).toThrow(
      expect.objectContaining(refusal),
    );
  });

  test("names its options when it meets a view of another game", () => {
    const view = { ...opening, cards: ["K", null, null] };
    expect(() => loadPolicy(kuhn, formatOne)(view, ["check", "bet"], 0)).toThrow('{"players":2}');
  });

  test("never takes an excluded action, even after a rival has", () => {
    const policy = loadPolicy(kuhn, solve(kuhn, { exclude: ["bet", "call"] }).save());
    expect(policy(opening, ["check", "bet"], 0)).toEqual([1, 0]);
    expect(policy({ ...opening, moves: ["check", "bet"] }, ["fold", "call"], 0)).toEqual([1, 0]);
  });
});

describe("a bot's estimated policy", () => {
  test("nears the known exploitability of random play", () => {
    const policy = estimatePolicy(createRandomBot(), { samples: 5000 });
    expect(exploitability(kuhn, policy)).toBeCloseTo(known.kuhn.uniformNashConv / 2, 1);
  });

  test("is exact for a bot without chance: always betting gives away a third of a chip", () => {
    // Against it, a jack folds for -1, a queen breaks even, and a king wins 2.
    const policy = estimatePolicy({ choose: (turn) => turn.legalActions()[1] }, { samples: 1 });
    expect(exploitability(kuhn, policy)).toBeCloseTo(1 / 3, 12);
  });

  test("is fixed by the seed", () => {
    const ask = (seed) => estimatePolicy(createRandomBot(), { seed })(opening, [..."abcd"], 0);
    expect(ask(1)).toEqual(ask(1));
    expect(ask(1)).not.toEqual(ask(2));
  });

  test.each([
    [async () => "bet", /must answer at once/],
    [() => "raise", /must be one of the legal actions, not "raise"/],
  ])("refuses wrong bot %#", (choose, message) => {
    expect(() => exploitability(kuhn, estimatePolicy({ choose }))).toThrow(message);
  });
});
