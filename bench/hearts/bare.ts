// One hand of Hearts without passing, written for speed with `defineRuleset`: an action is a card.
// It has the same events of play as the example, but keeps nothing for `imagine`.
import { deal, defineRuleset } from "@games/core";
import { bestOf, DECK, pointsOf } from "../../examples/hearts/cards";

export const bareHearts = defineRuleset({
  id: "bare-hearts",
  seats: 4,
  parseAction: (text) => text,
  setup(_, rng) {
    const hands = deal(DECK, [13, 13, 13, 13], rng);
    const leader = hands.findIndex((hand) => hand.includes("2C"));
    return { hands, leader, trick: [] as string[], played: 0, points: [0, 0, 0, 0] };
  },
  active: ({ leader, trick }) => (leader + trick.length) % 4,
  legalActions({ hands, trick: [led], played, points }, seat): string[] {
    const hand = hands[seat] as string[];
    if (played === 0) return ["2C"];
    let legal = hand.filter((card) => (led ? card[1] === led[1] : card[1] !== "H"));
    if (!led && points.some(Boolean)) return hand;
    if (legal.length === 0 && played < 4) legal = hand.filter((card) => !pointsOf(card));
    return legal.length > 0 ? legal : hand;
  },
  step(state, [card]) {
    const seat = (state.leader + state.trick.length) % 4;
    state.hands[seat] = (state.hands[seat] as string[]).filter((held) => held !== card);
    state.played++;
    const played = { type: "played", seat, card };
    if (state.trick.push(card) < 4) return [played];
    const cards = state.trick.splice(0);
    const points = cards.reduce((sum, each) => sum + pointsOf(each), 0);
    state.leader = (state.leader + cards.indexOf(bestOf(cards))) % 4;
    state.points[state.leader] = (state.points[state.leader] as number) + points;
    return [played, { type: "took", seat: state.leader, cards, points }];
  },
  outcome({ played, points }) {
    if (played < 52) return null;
    const scores = points.map((taken) => (points.includes(26) ? taken - 26 : 0 - taken));
    return { winner: null, reason: "played", scores };
  },
  view: ({ hands, ...open }, seat) => ({ ...open, hand: seat === null ? [] : hands[seat] }),
});
