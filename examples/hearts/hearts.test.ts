import { readFileSync } from "node:fs";
import { createRng, Session } from "@games/core";
import { checkRuleset } from "@games/core/testing";
import { expect, test } from "vitest";
import { DECK } from "./cards";
import game from "./game";

const { cases } = JSON.parse(readFileSync(new URL("fixtures/hands.json", import.meta.url), "utf8"));
const cardsOf = (text) => text.split(" ");
const play = (card) => game.action("play", { card });

function dealt({ pass, hands, passes }, target = 1) {
  const session = new Session(game.rules, {
    seed: 1,
    options: { target, pass, hands: hands.map(cardsOf) },
  });
  const actions = passes.map((cards) => game.action("pass", { cards: cardsOf(cards) }));
  if (actions.length > 0) session.step(...actions);
  return session;
}

function playOut(session, until) {
  while (!until()) session.step(...session.active.map((seat) => session.legalActions(seat)[0]));
}

test("the legal cards and the points of 200 hands are OpenSpiel's", () => {
  expect(cases).toHaveLength(200);
  for (const hand of cases) {
    const session = dealt(hand);
    for (const [seat, card, ...legal] of hand.plays.map(cardsOf)) {
      expect([...session.legalActions(Number(seat))].sort()).toEqual(legal.map(play).sort());
      session.step(play(card));
    }
    const lowest = Math.min(...hand.points);
    expect(session.outcome).toMatchObject({
      winners: [0, 1, 2, 3].filter((seat) => hand.points[seat] === lowest),
      scores: hand.points.map((points) => 0 - points),
    });
  }
});

test("it keeps the contract and its secrets", () => {
  expect(() => checkRuleset(game, { games: 2, options: { target: 30 } })).not.toThrow();
});

test("a wrong card is told why", () => {
  const session = dealt(cases[0]);
  expect(() => session.step(play("3C"))).toThrow(
    'The two of clubs leads: card must be 2C, not "3C".',
  );
  for (const card of ["2C", "TD"]) session.step(play(card));
  expect(() => session.step(play("2S"))).toThrow(
    'Follow suit: card must be one of TC, QC, KC, not "2S".',
  );
});

test("the passes go round, and the game ends at the target", () => {
  const session = new Session(game.rules, { seed: 3, options: { pass: "across" } });
  const passes = [];
  while (!session.outcome) {
    const { pass, totals } = session.view(null);
    passes.push([pass, session.active.length]);
    expect(Math.max(...totals)).toBeLessThan(100);
    playOut(session, () => session.outcome || session.view(null).pass !== pass);
  }
  expect(passes.slice(0, 4)).toEqual([
    [2, 4],
    [3, 1],
    [0, 4],
    [1, 4],
  ]);
  expect(Math.min(...session.outcome.scores)).toBeLessThanOrEqual(-100);
});

test("an imagined deal has the passed cards where they went, and none of a suit that a seat lacks", () => {
  const hand = cases.find(({ pass }) => pass === "left");
  const session = dealt(hand);
  const lacks = [[], [], [], []];
  const rng = createRng(1);
  for (const [at, [seat, card]] of hand.plays.slice(0, -1).map(cardsOf).entries()) {
    const led = cardsOf(hand.plays[at - (at % 4)])[1][1];
    if (card[1] !== led) lacks[seat].push(led);
    session.step(play(card));
    const view = session.view(0);
    const world = game.rules.imagine(view, rng);
    const hands = [0, 1, 2, 3].map((owner) => world.view(owner).hand);
    expect([...hands.flat(), ...view.played].sort()).toEqual([...DECK].sort());
    expect([...hands[1], ...view.played]).toEqual(expect.arrayContaining(cardsOf(hand.passes[0])));
    expect(
      hands.flatMap((cards, owner) => cards.filter((held) => lacks[owner].includes(held[1]))),
    ).toEqual([]);
  }
});

test("a deal with a card twice is refused", () => {
  const hands = [0, 13, 26, 38].map((first) => DECK.slice(first, first + 13));
  expect(() => game.rules.parseOptions({ hands })).toThrow("hands must hold each card once.");
});
