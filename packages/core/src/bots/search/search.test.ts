import { describe, expect, test, vi } from "vitest";
import { defineRuleset, Session } from "../../index";
import { createMctsBot } from "../mcts-bot";

/** How often the search takes each action after these steps, over many seeds. */
function shares(rules, { seeds = 10, steps = [], seat = 0, ...settings } = {}) {
  const bot = createMctsBot(rules, { iterations: 300, ...settings });
  const counts = {};
  for (let seed = 0; seed < seeds; seed++) {
    const session = new Session(rules, { seed });
    for (const action of steps) session.step(action);
    const action = bot.choose(session.turn(seat));
    counts[action] = (counts[action] ?? 0) + 1;
  }
  return Object.fromEntries(Object.entries(counts).map(([action, n]) => [action, n / seeds]));
}

/** An open game whose state is its list of actions. `tree` gives a seat and its actions, or scores. */
function treeGame(seats, tree) {
  return defineRuleset({
    id: "tree",
    seats,
    setup: () => ({ path: [] }),
    active: ({ path }) => tree(path).seat,
    legalActions: ({ path }) => tree(path).actions,
    step: ({ path }, actions) => void path.push(...actions),
    outcome({ path }) {
      const { scores } = tree(path);
      return scores ? { winner: scores.indexOf(Math.max(...scores)), reason: "end", scores } : null;
    },
    view: (state) => state,
    imagine: (view) => view,
  });
}

describe("it plays for payoffs", () => {
  test.each([
    ["second place", { a: [0, 2, 1], b: [1, 2, 0] }],
    ["a larger win", { a: [2, 1, 0], b: [3, 1, 0] }],
    ["points rather than the lead", { a: [101, 100, 0], b: [102, 200, 0] }],
    ["scores of any size", { a: [1e-6, 0, 0], b: [2e-6, 0, 0] }],
  ])("%s", (_, ends) => {
    const rules = treeGame(3, ([first]) => ({ seat: 0, actions: ["a", "b"], scores: ends[first] }));
    expect(shares(rules)).toEqual({ b: 1 });
  });

  test("it trusts a partner, and not a rival", () => {
    const ends = { keep: [1, 0, 1], "pass help": [5, 0, 5], "pass spoil": [0, 5, 0] };
    const passingTo = (seat) =>
      treeGame(3, (path) => ({
        ...(path.length
          ? { seat, actions: ["help", "spoil"] }
          : { seat: 0, actions: ["keep", "pass"] }),
        scores: ends[path.join(" ")],
      }));
    expect([shares(passingTo(2)), shares(passingTo(1))]).toEqual([{ pass: 1 }, { keep: 1 }]);
  });

  test("a late score is worth as much as an early one", () => {
    const rules = treeGame(1, ([first, ...waits]) => ({
      seat: 0,
      actions: first ? ["wait"] : ["now", "later"],
      scores: first === "now" ? [9] : waits.length === 60 ? [10] : undefined,
    }));
    expect(shares(rules, { seeds: 2, iterations: 30 })).toEqual({ later: 1 });
  });
});

describe("with secrets", () => {
  test("it does not expect a rival to know its secret", () => {
    // A rival that knew the code would always name it. One that does not is right one time in four.
    const rules = defineRuleset({
      id: "dare",
      seats: 2,
      setup: (_, rng) => ({ code: `${rng.int(4)}`, path: [] }),
      active: ({ path }) => path.length,
      legalActions: ({ path }) => (path.length ? [..."0123"] : ["settle", "dare"]),
      step: ({ path }, [action]) => void path.push(action),
      outcome({ code, path: [first, guess] }) {
        if (first === "settle") return { winner: null, reason: "settled" };
        return guess ? { winner: guess === code ? 1 : 0, reason: "guessed" } : null;
      },
      view: ({ code, path }, seat) => ({ code: seat === 0 ? code : null, path }),
      imagine: ({ code, path }, rng) => ({ code: code ?? `${rng.int(4)}`, path }),
    });
    expect(shares(rules, { iterations: 1000 })).toEqual({ dare: 1 });
  });

  // Seat 0 settles for -0.5, or hides a coin in one hand for seat 1 to point at, which is worth 0.
  const hiding = defineRuleset({
    id: "hiding",
    seats: 2,
    setup: () => ({ hand: null, guess: null }),
    active: ({ hand }) => (hand ? 1 : 0),
    legalActions: ({ hand }) => (hand ? ["left", "right"] : ["left", "right", "settle"]),
    step(state, [action]) {
      state[state.hand ? "guess" : "hand"] = action;
    },
    outcome({ hand, guess }) {
      const gain = hand === "settle" ? -0.5 : guess && (guess === hand ? -1 : 1);
      return gain ? { winner: null, reason: "done", scores: [gain, -gain] } : null;
    },
    view: ({ hand }, seat) => ({ hidden: hand !== null, hand: seat === 0 ? hand : null }),
    imagine: ({ hidden, hand }, rng) => ({
      hand: hand ?? (hidden ? ["left", "right"][rng.int(2)] : null),
      guess: null,
    }),
  });

  test("nor its hidden move, which it mixes", () => {
    const near = expect.closeTo(0.5, 0.3);
    expect(shares(hiding, { seeds: 20, iterations: 1500 })).toEqual({ left: near, right: near });
  });

  test("it makes a legal move on the smallest budget", () => {
    const actions = Object.keys(shares(hiding, { iterations: 1 }));
    expect(["left", "right", "settle"]).toEqual(expect.arrayContaining(actions));
  });
});

test("in a simultaneous step it mixes as the equilibrium does", () => {
  // Each seat's equilibrium takes "a" one time in four.
  const gains = { aa: 3, ab: -1, ba: -1, bb: 1 / 3 };
  const rules = treeGame(2, (path) => {
    const gain = gains[path.join("")];
    return { seat: [0, 1], actions: ["a", "b"], scores: gain && [gain, -gain] };
  });
  const { a } = shares(rules, { seeds: 100 });
  expect(Math.abs(a - 0.25)).toBeLessThan(0.15);
});

describe("a game's own knowledge", () => {
  /** After the first action, seat 0 must say "on" twelve times to win, and only after "c". */
  const corridor = treeGame(2, ([first, ...rest]) => ({
    seat: 0,
    actions: first ? ["on", "off", "out"] : [..."abcd"],
    scores: rest.some((action) => action !== "on")
      ? [0, 1]
      : rest.length === 12
        ? [first === "c" ? 2 : 0, 1]
        : undefined,
  }));

  test("an evaluation ends the playouts, once it has an answer", () => {
    const evaluate = vi.fn((world) => {
      const { path } = world.view(null);
      return path.length < 2 ? null : [path[0] === "d" ? 2 : 0, 1];
    });
    expect(shares(corridor, { iterations: 100, evaluate })).toEqual({ d: 1 });
    expect(evaluate).toHaveReturnedWith(null);
  });

  test("a playout policy finds what random play does not", () => {
    const playout = { choose: (turn) => turn.legalActions()[0] };
    expect(shares(corridor, { iterations: 5, playout })).toEqual({ c: 1 });
    expect(shares(corridor, { iterations: 5 })).not.toEqual({ c: 1 });
  });

  test("wrong ones are refused", () => {
    expect(() => createMctsBot(corridor, { evaluate: 1 })).toThrow("evaluate must be a function");
    expect(() => createMctsBot(corridor, { playout: () => "on" })).toThrow("playout must be a bot");
    for (const answer of [[], [Number.NaN, 0], 0.5, 0]) {
      expect(() => shares(corridor, { evaluate: () => answer })).toThrow(
        "a finite number for each",
      );
    }
  });
});
