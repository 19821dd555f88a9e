import { defineRuleset } from "@games/core";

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
