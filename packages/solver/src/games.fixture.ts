import { defineRuleset } from "@games/core";

/** Two seats with one die each, as `fixtures/equilibria.json` has it. */
export function oneDieLiarsDice() {
  const bids = [1, 2].flatMap((count) => [1, 2, 3, 4, 5, 6].map((face) => `${count}x${face}`));
  return defineRuleset({
    id: "one-die-liars-dice",
    seats: 2,
    setup: (_, rng) => ({ dice: [1 + rng.int(6), 1 + rng.int(6)], bids: [], called: false }),
    active: (state) => state.bids.length % 2,
    legalActions(state) {
      const last = state.bids.at(-1);
      return last === undefined ? bids : [...bids.slice(last + 1), "call"];
    },
    step(state, [action]) {
      if (action === "call") state.called = true;
      else state.bids.push(bids.indexOf(action));
    },
    outcome(state) {
      if (!state.called) return null;
      const last = state.bids[state.bids.length - 1];
      const found = state.dice.filter((die) => die === 6 || die === 1 + (last % 6)).length;
      const caller = state.bids.length % 2;
      return { winner: found > Math.floor(last / 6) ? 1 - caller : caller, reason: "called" };
    },
    view: (state, seat) => ({ die: state.dice[seat ?? -1] ?? null, bids: state.bids }),
  });
}

/** One simultaneous step. `score` gives the scores for the actions. */
export function oneStep(seats, actions, score, overrides = {}) {
  return defineRuleset({
    id: "one-step",
    seats,
    actions,
    setup: () => ({ scores: null }),
    active: () => Array.from({ length: seats }, (_, seat) => seat),
    legalActions: () => actions,
    step(state, chosen, rng) {
      state.scores = score(chosen, rng);
    },
    outcome: ({ scores }) => scores && { winner: null, reason: "played", scores },
    view: () => ({}),
    ...overrides,
  });
}

export function biasedRockPaperScissors() {
  const takes = { "paper rock": 25, "rock scissors": 50, "scissors paper": 5 };
  return oneStep(2, ["rock", "paper", "scissors"], ([one, other]) => {
    const gain = (takes[`${one} ${other}`] ?? 0) - (takes[`${other} ${one}`] ?? 0);
    return [gain, -gain];
  });
}

export const uniform = (_view, legalActions) => legalActions.map(() => 1 / legalActions.length);
