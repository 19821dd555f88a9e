import type { GameDefinition, GameTypes, Ruleset } from "@games/core";
import { defineRuleset, Session } from "@games/core";
import { expectTypeOf, test } from "vitest";

const rules = defineRuleset({
  id: "draw",
  options: (input) => ({ cards: input.fields(["cards"]).cards.integer(1, 9, 3) }),
  seats: 1,
  actions: ["draw", "stop"],
  setup: ({ cards }) => ({ cards, isOver: false }),
  active: () => 0,
  legalActions: (state) => (state.cards > 0 ? ["draw", "stop"] : ["stop"]),
  *step(state, [action], rng) {
    expectTypeOf(action).toEqualTypeOf<"draw" | "stop">();
    if (action === "draw") yield { type: "drew", card: rng.int(state.cards) };
    else yield { type: "stopped" };
  },
  outcome: (state) => (state.isOver ? { winner: 0, reason: "stopped" } : null),
  view: ({ cards }) => ({ cards }),
  secrets: {
    mayKnow: (view) => view.cards,
    reveals: (event) => event.type === "drew" && event.card,
  },
  eventFor: (event, seat) => (event.type === "drew" && seat === null ? null : event),
});

test("options, actions, views and events are all inferred", () => {
  const session = new Session(rules, { options: { cards: 2 } });
  expectTypeOf(session.view(0)).toEqualTypeOf<{ cards: number }>();
  for (const event of session.step("draw")) {
    expectTypeOf(event.type).toEqualTypeOf<"drew" | "stopped">();
    if (event.type === "drew") expectTypeOf(event.card).toEqualTypeOf<number>();
  }
  // @ts-expect-error: not an action.
  session.step("fold");
  // @ts-expect-error: not an option.
  new Session(rules, { options: { decks: 2 } });
});

test("it fits where any game does", () => {
  expectTypeOf(rules).toExtend<Ruleset<GameTypes>>();
  expectTypeOf({ rules }).toExtend<GameDefinition<GameTypes>>();
});
