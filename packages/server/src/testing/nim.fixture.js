import { defineRuleset } from "@games/core";

/** The README's Nim, and the edits that its author might make. With `roll`, a move takes that many. */
export function nim({ sticks = 12, lastLoses, reason = "last stick", view, roll, ...game } = {}) {
  const rules = defineRuleset({
    id: roll ? "dice-nim" : "nim",
    seats: game.seats ?? 2,
    setup: () => ({ sticks, turn: 0 }),
    active: (state) => state.turn,
    legalActions: (state) => ["1", "2", "3"].slice(0, state.sticks),
    *step(state, [action], rng) {
      const taken = roll?.(rng) ?? Number(action);
      state.sticks -= taken;
      state.turn = 1 - state.turn;
      yield* game.events?.(taken) ?? [{ type: "took", taken }];
    },
    outcome: ({ sticks, turn }) =>
      sticks > 0 ? null : { winner: lastLoses ? turn : 1 - turn, reason },
    view: view ?? ((state) => state),
  });
  return { rules, render: game.render, openAtEnd: game.openAtEnd };
}

export const DICE = { sticks: 1000, roll: (rng) => 1 + rng.int(100) };
