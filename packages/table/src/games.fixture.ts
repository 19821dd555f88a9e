import { defineRuleset, shuffle } from "@games/core";

/**
 * Three rounds for two to five seats. Chance deals each a secret card; then all bid at once, and
 * the highest bid scores its bidder's card.
 */
export const auction = {
  rules: defineRuleset({
    id: "auction",
    options: (input) => ({ seats: input.fields(["seats"]).seats.integer(2, 5, 3) }),
    seats: (options) => options.seats,
    actions: ["1", "2", "3"],
    setup: ({ seats }) => ({ round: 0, cards: [], points: new Array(seats).fill(0) }),
    active: ({ cards }) => [...cards.keys()],
    legalActions: () => ["1", "2", "3"],
    *step(state, bids, rng) {
      if (state.cards.length === 0) {
        state.cards = shuffle([1, 2, 3, 4, 5], rng).slice(0, state.points.length);
        for (const [seat, card] of state.cards.entries()) yield { type: "dealt", seat, card };
        return;
      }
      const seat = bids.indexOf([...bids].sort().at(-1));
      state.points[seat] += state.cards[seat];
      Object.assign(state, { cards: [], round: state.round + 1 });
      yield { type: "sold", seat, bids };
    },
    outcome({ round, points }) {
      const winner = points.indexOf(Math.max(...points));
      return round === 3 ? { winner, reason: "sold-out", scores: points } : null;
    },
    view: ({ round, cards, points }, seat) => ({ round, points, card: cards[seat] ?? null }),
    eventFor: (event, seat) => (event.type === "dealt" && event.seat !== seat ? null : event),
  }),
  roundInterval: 100,
};

/** Seats take turns to step 1 or to roll a die, in the open. The first to 20 wins. */
export const race = {
  rules: defineRuleset({
    id: "race",
    options: (input) => ({ seats: input.fields(["seats"]).seats.integer(1, 5, 2) }),
    seats: (options) => options.seats,
    setup: ({ seats }) => ({ turn: 0, places: new Array(seats).fill(0) }),
    active: (state) => state.turn,
    legalActions: () => ["walk", "roll"],
    *step(state, [action], rng) {
      const seat = state.turn;
      state.places[seat] += action === "walk" ? 1 : 1 + rng.int(6);
      state.turn = (seat + 1) % state.places.length;
      yield { type: "moved", seat, to: state.places[seat] };
    },
    outcome({ places }) {
      const winner = places.findIndex((place) => place >= 20);
      return winner < 0 ? null : { winner, reason: "home" };
    },
    view: (state) => state,
    imagine: (view) => view,
  }),
  bots: { walker: () => ({ choose: () => "walk" }) },
  hasSecrets: () => false,
};

/** Three seats pull on ticks, each at most twice, and it has no controls of its own. */
export const tug = {
  rules: defineRuleset({
    id: "tug",
    seats: 3,
    setup: () => ({ tick: 0, pulls: [0, 0, 0] }),
    active: () => [0, 1, 2],
    legalActions: ({ pulls }, seat) => (pulls[seat] < 2 ? ["rest", "pull", "heave"] : ["rest"]),
    step(state, actions) {
      state.tick++;
      state.pulls = state.pulls.map((pulls, seat) => pulls + Number(actions[seat] !== "rest"));
    },
    outcome: ({ tick }) => (tick === 10 ? { winner: null, reason: "time" } : null),
    view: (state) => state,
  }),
  ticks: { interval: 50, idle: "rest" },
};

export const act = (seat, action, at = 0, revision = undefined) => ({
  type: "act",
  seat,
  action,
  at,
  revision,
});

/** The fault, or else the code, with which the table refuses the entry; `null` if it takes it. */
export function refusalOf(table, entry) {
  try {
    table.apply(entry);
    return null;
  } catch (error) {
    if (error.name !== "GameError") throw error;
    return error.fault ?? error.code;
  }
}
