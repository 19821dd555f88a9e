import type { GameDefinition, GameTypes, TypesOf } from "@games/core";
import { defineGame, integer, oneOf, Session, someOf, text } from "@games/core";
import { expectTypeOf, test } from "vitest";

type Good = "wool" | "ore";

const game = defineGame({
  id: "market",
  seats: { min: 3, max: 6 },
  options: (input) => ({ limit: input.fields(["limit"]).limit.integer(0, 9, 7) }),
  setup({ seats, options }) {
    expectTypeOf(options.seats + options.limit + seats).toEqualTypeOf<number>();
    return { hands: [] as Good[][], offer: null as { price: number } | null };
  },
  active: (s) => (s.offer ? { any: [1, 2], within: 5000 } : 0),
  moves: (move) => ({
    offer: move({
      args: (s, seat) => !s.offer && { give: someOf(s.hands[seat], 1, 3), price: integer(0, 9) },
      check: (_, { price }) => (price > 7 ? "That is above the limit." : null),
      *play(s, { give, price }, { seat }) {
        expectTypeOf(give).toEqualTypeOf<Good[]>();
        s.offer = { price };
        // @ts-expect-error: the state has no such key, and the error is on this line.
        s.ofer = null;
        yield { type: "offered", seat };
      },
    }),
    accept: move({ args: (s) => s.offer !== null && {}, play() {} }),
    say: move({
      args: () => [{ words: text(9, ["hi"]) }, { sign: oneOf(["wave", "nod"]) }],
      play(_, { words, sign }) {
        expectTypeOf(words).toEqualTypeOf<string | undefined>();
        expectTypeOf(sign).toEqualTypeOf<"wave" | "nod" | undefined>();
      },
    }),
    rest: move({
      // @ts-expect-error: it has no such argument.
      play: (_, { price }) => void price,
    }),
  }),
  *afterStep(_, { movers }) {
    yield { type: "closed", count: movers.length };
  },
  outcome: (s) => (s.offer ? { winners: [0, 2], reason: "richest" } : null),
  view: ({ offer }) => ({ offer }),
  secrets: {
    mayKnow: (view) => view.offer,
    reveals: (event) => event.type === "closed" && event.count,
  },
  render: (view) => `${view.offer?.price}`,
  describeEvent: (event, { names }) => (event.type === "offered" ? `${names[event.seat]}` : null),
  bots: { meek: () => ({ choose: (turn) => (turn.view().offer ? "wait" : "rest") }) },
});

test("options, views and events are all inferred", () => {
  const session = new Session(game.rules, { options: { seats: 4, limit: 2 } });
  expectTypeOf(session.view(0)).toEqualTypeOf<{ offer: { price: number } | null }>();
  expectTypeOf<TypesOf<typeof game>["event"]["type"]>().toEqualTypeOf<"offered" | "closed">();
  // @ts-expect-error: not an option.
  new Session(game.rules, { options: { decks: 2 } });
  expectTypeOf(game).toExtend<GameDefinition<GameTypes>>();
});

test("an action takes its own move's arguments", () => {
  game.action("offer", { give: ["wool", "ore"] as const, price: 2 });
  game.action("accept");
  game.action("wait");
  game.action("say", { sign: "nod" });
  // @ts-expect-error: not a move.
  game.action("steal");
  // @ts-expect-error: not a good.
  game.action("offer", { give: ["gold"], price: 2 });
  // @ts-expect-error: the price is missing.
  game.action("offer", { give: [] });
  const { move, args } = game.moveOf("accept");
  if (move === "offer") expectTypeOf(args.price).toEqualTypeOf<number>();
});
