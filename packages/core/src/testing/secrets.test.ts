import { expect, test } from "vitest";
import { defineRuleset, replay, shuffle } from "../index";
import { thrownBy } from "../vault.fixture";
import { checkRuleset } from "./check-ruleset";

const roll = (rng) => [0, 1, 2].map(() => 1 + rng.int(6));

/** Three seats hold a die each. In each of three rounds they pass or call a showdown, and roll anew. */
const showdown = {
  id: "showdown",
  seats: 3,
  setup: (_, rng) => ({ dice: roll(rng), turn: 0, round: 1, points: [0, 0, 0] }),
  active: (state) => state.turn,
  legalActions: () => ["pass", "call"],
  *step(state, [action], rng) {
    state.turn = (state.turn + 1) % 3;
    if (action === "pass") return;
    yield { type: "showdown", dice: state.dice };
    state.points[state.dice.indexOf(Math.max(...state.dice))]++;
    Object.assign(state, { dice: roll(rng), round: state.round + 1 });
    for (const [seat, die] of state.dice.entries()) yield { type: "rolled", seat, die };
  },
  outcome: ({ round, points }) =>
    round > 3
      ? { winner: points.indexOf(Math.max(...points)), reason: "over", scores: points }
      : null,
  view: ({ dice, ...open }, seat) => ({ ...open, seat, die: dice[seat] ?? null }),
  eventFor: (event, seat) => (event.type === "rolled" && event.seat !== seat ? null : event),
};
const imagine = ({ seat, die, ...open }, rng) => ({ ...open, dice: roll(rng).with(seat, die) });
const secrets = { mayKnow: (view) => view.die, reveals: (event) => event.type === "showdown" };
const check = (changes, settings) =>
  checkRuleset(defineRuleset({ ...showdown, secrets, ...changes }), { games: 3, ...settings });
const failure = (changes, settings) => thrownBy(() => check(changes, settings));

test("an honest showdown passes, with and without imagine", { tags: "slow" }, () => {
  expect([check({}), check({ imagine })]).toEqual([undefined, undefined]);
});

test.each(
  Object.entries({
    "a view from the second round on": {
      view: (state, seat) => ({
        ...showdown.view(state, seat),
        all: state.round > 1 ? state.dice : null,
      }),
    },
    "a part of the secret, in the last round, to one seat": {
      view: (state, seat) => ({
        ...showdown.view(state, seat),
        high: seat === 2 && state.round === 3 && state.dice[0] > 3,
      }),
    },
    "a copy kept in the state": {
      *step(state, actions, rng) {
        yield* showdown.step(state, actions, rng);
        if (actions[0] === "call") state.shown = [...state.dice];
      },
    },
    "an event that tells everyone the new dice": { eventFor: undefined },
    "an event that tells spectators": {
      eventFor: (event, seat) => (seat === null ? event : showdown.eventFor(event, seat)),
    },
    "an event some steps later": {
      *step(state, actions, rng) {
        if (state.round > 1) yield { type: "debug", die: state.dice[0] };
        yield* showdown.step(state, actions, rng);
      },
    },
    "the legal actions": {
      legalActions: ({ round, dice }) =>
        round > 1 && dice[0] > 3 ? ["call", "pass"] : ["pass", "call"],
    },
  }),
)("a leak is found in %s", (_, changes) => {
  const { check, message, record, seed } = failure(changes, { secrets });
  expect([check, message]).toEqual([
    "secrets",
    expect.stringMatching(/one draw of chance in step \d+:/),
  ]);
  expect(replay(defineRuleset({ ...showdown, ...changes }), record).view(0).round).toBeGreaterThan(
    1,
  );
  expect(failure(changes, { secrets, seed, games: 1 }).message).toBe(message);
});

test("a game that draws chance must say what is secret, or that nothing is", () => {
  const open = { view: (state) => state, eventFor: undefined, secrets: undefined };
  expect(failure(open).message).toContain("does not say what is secret");
  expect(failure(open, { secrets: { mayKnow: (view, seat) => view.dice[seat] } }).message).toMatch(
    /tell apart.*view\.dice/,
  );
  expect(check({ ...open, secrets: "none" })).toBeUndefined();
  const rules = defineRuleset({ ...showdown, ...open });
  expect(checkRuleset({ rules, hasSecrets: () => false }, { games: 1 })).toBeUndefined();
  expect(failure({ secrets: "none" }).message).toMatch(
    /nothing is secret, but .* shows to seat \d and not to/,
  );
});

test.each([
  ["in the middle", 3],
  ["at the end", 1],
])("a showdown %s may tell the part that is meant, and not the deck", (_, rounds) => {
  const dealing = (told) => ({
    setup: (_, rng) => ({ deck: shuffle([1, 2, 3, 4, 5, 6, 7, 8], rng), round: 0 }),
    active: () => 0,
    *step(state) {
      state.round++;
      yield { type: "showdown", hands: state.deck.slice(0, 3), deck: state.deck.slice(told) };
    },
    outcome: ({ round }) => (round < rounds ? null : { winner: null, reason: "over" }),
    view: ({ deck }, seat) => ({ die: deck[seat] ?? null }),
    secrets: { mayKnow: secrets.mayKnow, reveals: (event) => event.hands },
  });
  expect(check(dealing(8))).toBeUndefined();
  expect(failure(dealing(3)).message).toMatch(/tell apart.*events\.0\.deck/);
});

test("a showdown of one die, which leaves the others secret, needs reveals, of either setting", {
  tags: "slow",
}, () => {
  const peek = {
    imagine,
    *step(state, actions, rng) {
      if (actions[0] === "pass") yield { type: "showdown", dice: [state.dice[0]] };
      yield* showdown.step(state, actions, rng);
    },
  };
  const twins = () => ({ starts: [{}, {}], hiddenFrom: [1], reveals: secrets.reveals });
  const unmeant = { secrets: { mayKnow: secrets.mayKnow } };
  expect(failure(peek, unmeant).check).toBe("secrets");
  expect([check(peek, { secrets }), check(peek, { ...unmeant, twins })]).toEqual([
    undefined,
    undefined,
  ]);
});

test("a shuffled deck passes, with cards turned up from it, unless a view shows the next", () => {
  const cards = {
    setup: (_, rng) => ({ deck: shuffle([1, 2, 3, 4, 5, 6, 7, 8], rng), turned: 1 }),
    active: () => 0,
    step: (state) => void state.turned++,
    outcome: ({ turned }) => (turned > 4 ? { winner: null, reason: "over" } : null),
    view: ({ deck, turned }, seat) => ({
      hand: deck[seat] ?? null,
      open: deck.slice(3, 3 + turned),
    }),
  };
  const settings = { secrets: { mayKnow: ({ hand, open }) => [hand, open] } };
  const view = (state, seat) => ({
    ...cards.view(state, seat),
    next: state.deck[3 + state.turned],
  });
  expect(check(cards, settings)).toBeUndefined();
  expect(failure({ ...cards, view }, settings).message).toContain("at the start: seat");
});

test("a hidden action is followed, late in a game too", { tags: "slow" }, () => {
  const sealed = {
    setup: () => ({ bids: [], round: 0 }),
    active: (state) => state.bids.length,
    legalActions: () => ["1", "2", "3"],
    *step(state, [bid]) {
      if (state.bids.push(bid) < 3) return;
      yield { type: "opened", bids: state.bids };
      Object.assign(state, { bids: [], round: state.round + 1 });
    },
    outcome: ({ round }) => (round > 2 ? { winner: null, reason: "over" } : null),
    view: ({ bids, round }, seat) => ({ round, own: bids[seat] ?? null }),
  };
  const settings = { secrets: { isHidden: () => true, reveals: ({ type }) => type === "opened" } };
  const view = (state, seat) => ({
    ...sealed.view(state, seat),
    first: state.round > 1 ? (state.bids[0] ?? null) : null,
  });
  expect(check(sealed, settings)).toBeUndefined();
  expect(failure({ ...sealed, view }, settings).message).toContain("seat 0's action in step 7");
});

test("twins compare what each seat hears", () => {
  const setup = ({ die }) => ({ ...showdown.setup({}, { int: () => 0 }), dice: [die, 1, 1] });
  const reminding = {
    options: (input) => ({ die: input.fields(["die"]).die.integer(1, 6, 1) }),
    setup,
    *step(state, actions, rng) {
      yield { type: "rolled", seat: 0, die: state.dice[0] };
      yield* showdown.step(state, actions, rng);
    },
  };
  const starts = [{ options: { die: 2 } }, { options: { die: 5 } }];
  const twins = () => ({ starts, hiddenFrom: [1, 2], reveals: secrets.reveals });
  expect(check(reminding, { twins })).toBeUndefined();
  expect(failure({ ...reminding, eventFor: undefined }, { twins }).message).toContain("twin games");
});

const ending = (changes) => ({
  outcome: (state) => showdown.outcome(state) && { ...showdown.outcome(state), ...changes },
});

test.each([
  [
    "events",
    "must be an event or null",
    { eventFor: (event) => (event.type === "rolled" ? undefined : event) },
  ],
  ["events", "changes the event", { eventFor: (event) => Object.assign(event, { die: null }) }],
  ["events", "not JSON", { eventFor: (event) => ({ ...event, die: undefined }) }],
  ["scores", "list of 3 finite numbers", ending({ scores: [1, 0] })],
  ["scores", "list of 3 finite numbers", ending({ scores: ["1", 0, 0] })],
  ["scores", "more is better", ending({ winner: 0, scores: [1, 2, 3] })],
])("%s: %s", (name, message, changes) => {
  expect(failure(changes)).toMatchObject({
    check: name,
    message: expect.stringContaining(message),
  });
});

test.each([
  ["scores", "below the worstScore", { worstScore: () => 1 }],
  ["scores", "and its partner", { teams: () => ["Odd", "Even", "Odd"] }],
  ["scores", "and its partner", { isCooperative: true }],
  ["definition", "render must give text", { render: (view) => view.die }],
  ["definition", "threw TypeError", { render: (view) => view.die.toFixed() }],
  ["definition", 'describeEvent of "showdown"', { describeEvent: ({ die }) => die?.toFixed() }],
  ["definition", "name each seat", { seatNames: () => ["North", "South"] }],
  ["definition", "idle action", { ticks: { interval: 100, idle: "wait" } }],
])("a definition is checked too: %s, %s", (name, message, members) => {
  const error = thrownBy(() =>
    checkRuleset({ rules: defineRuleset({ ...showdown, secrets }), ...members }),
  );
  expect(error).toMatchObject({ check: name, message: expect.stringContaining(message) });
});

test("teams that are null are no teams, as at a table", () => {
  const game = { rules: defineRuleset({ ...showdown, secrets }), teams: () => null };
  expect(checkRuleset(game, { games: 5 })).toBeUndefined();
});

test("a misspelt or wrong part of the secrets is refused", () => {
  expect(() => check({}, { secrets: { reveal: () => true } })).toThrow(
    'Unknown key "secrets.reveal"',
  );
  expect(() => check({}, { secrets: { mayKnow: "die" } })).toThrow(
    "secrets.mayKnow must be a function",
  );
});
