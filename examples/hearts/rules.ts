import { deal, defineGame, type InputReader, oneOf, someOf } from "@games/core";
import { bestOf, DECK, inOrder, pointsOf, suitOf } from "./cards";

const PASSES = ["left", "right", "across", "none"] as const;
/** How many seats on the cards go, for each of those. */
const REACH = [1, 3, 2, 0];
const SIZES = [13, 13, 13, 13];

/** The start of a hand. `pass` counts through PASSES, and the trick starts at `leader`. */
const newHand = (hands: string[][], pass: number) => ({
  hands: hands.map(inOrder),
  pass,
  passed: [[], [], [], []] as string[][],
  isPassing: REACH[pass] !== 0,
  leader: REACH[pass] === 0 ? hands.findIndex((hand) => hand.includes("2C")) : 0,
  trick: [] as string[],
  played: [] as string[],
  /** The suits that each seat has failed to follow. */
  voids: ["", "", "", ""],
  points: [0, 0, 0, 0],
});
type State = ReturnType<typeof newHand> & { totals: number[]; target: number };

const receiver = (seat: number, pass: number): number => (seat + (REACH[pass] ?? 0)) % 4;

function only(hand: string[], hint: string, isFit: (card: string) => boolean) {
  const cards = hand.filter(isFit);
  return cards.length > 0 && oneOf(cards, hint);
}

function playable({ hands, trick, played, points }: State, seat: number) {
  const hand = hands[seat] ?? [];
  const led = trick[0];
  if (led) {
    const following = only(hand, "Follow suit", (card) => suitOf(card) === suitOf(led));
    if (following || played.length > 3) return following || oneOf(hand);
    return only(hand, "No points on the first trick", (card) => !pointsOf(card)) || oneOf(hand);
  }
  if (played.length === 0) return oneOf<string>(["2C"], "The two of clubs leads");
  if (points.some(Boolean)) return oneOf(hand);
  return only(hand, "Hearts are not broken", (card) => suitOf(card) !== "H") || oneOf(hand);
}

function readDeal(input: InputReader): string[][] {
  const hands = input.list(4, 4).map((hand) => hand.list(13, 13).map((card) => card.choice(DECK)));
  return new Set(hands.flat()).size === 52 ? hands : input.refuse("must hold each card once");
}

export const hearts = defineGame({
  id: "hearts",
  seats: 4,
  options(input) {
    const { target, pass, hands } = input.fields(["target", "pass", "hands"]);
    const first = hands.value === undefined ? {} : { hands: readDeal(hands) };
    return { target: target.integer(1, 1000, 100), pass: pass.choice(PASSES, "left"), ...first };
  },
  setup: ({ options: { target, pass, hands }, rng }): State => ({
    ...newHand(hands ?? deal(DECK, SIZES, rng), PASSES.indexOf(pass)),
    totals: [0, 0, 0, 0],
    target,
  }),
  active: (s) => (s.isPassing ? [0, 1, 2, 3] : (s.leader + s.trick.length) % 4),
  moves: (move) => ({
    pass: move({
      args: (s, seat) => s.isPassing && { cards: someOf(s.hands[seat], 3) },
      *play(s, { cards }, { seat }) {
        s.hands[seat] = s.hands[seat]?.filter((card) => !cards.includes(card)) ?? [];
        s.passed[seat] = cards;
        yield { type: "passed", seat, to: receiver(seat, s.pass), cards };
      },
    }),
    play: move({
      args: (s, seat) => !s.isPassing && { card: playable(s, seat) },
      play(s, { card }, { seat }) {
        const led = suitOf(s.trick[0] ?? card);
        if (suitOf(card) !== led && !s.voids[seat]?.includes(led)) s.voids[seat] += led;
        s.hands[seat] = s.hands[seat]?.filter((held) => held !== card) ?? [];
        s.trick.push(card);
        s.played.push(card);
        return [{ type: "played", seat, card }];
      },
    }),
  }),
  *afterStep(s, { rng }) {
    if (s.isPassing) {
      for (const [seat, cards] of s.passed.entries())
        s.hands[receiver(seat, s.pass)]?.push(...cards);
      s.hands = s.hands.map(inOrder);
      s.leader = s.hands.findIndex((hand) => hand.includes("2C"));
      s.isPassing = false;
    }
    if (s.trick.length < 4) return;
    const cards = s.trick.splice(0);
    const points = cards.reduce((sum, card) => sum + pointsOf(card), 0);
    s.leader = (s.leader + cards.indexOf(bestOf(cards))) % 4;
    s.points[s.leader] = (s.points[s.leader] ?? 0) + points;
    yield { type: "took", seat: s.leader, cards, points };
    if (s.played.length < 52) return;
    const moon = s.points.indexOf(26);
    const scored = s.points.map((taken) => (moon < 0 ? taken : 26 - taken));
    s.totals = s.totals.map((total, seat) => total + (scored[seat] ?? 0));
    yield { type: "scored", points: scored, moon: moon < 0 ? null : moon };
    if (Math.max(...s.totals) >= s.target) return;
    Object.assign(s, newHand(deal(DECK, SIZES, rng), (s.pass + 1) % 4));
  },
  outcome({ played, totals }) {
    if (played.length < 52) return null;
    const winners = [0, 1, 2, 3].filter((seat) => totals[seat] === Math.min(...totals));
    return { winners, reason: "the fewest points", scores: totals.map((total) => 0 - total) };
  },
  view: ({ hands, passed, ...open }, seat) => ({
    ...open,
    seat,
    hand: (seat !== null && hands[seat]) || [],
    passed: (seat !== null && passed[seat]) || [],
    counts: hands.map((hand) => hand.length),
  }),
  eventFor: (event, seat) =>
    event.type !== "passed" || seat === event.seat || seat === event.to ? event : null,
  secrets: {
    mayKnow: ({ hand, leader }) => [hand, leader],
    reveals: (event) => event.type === "passed" && event.cards,
    isHidden: (_, view) => view.isPassing,
  },
  imagine({ seat, hand, passed, counts, ...open }, rng) {
    const unseen = DECK.filter((card) => !hand.includes(card) && !open.played.includes(card));
    const sizes = counts.map((count, other) => (other === seat ? 0 : count));
    const hands = deal(unseen, sizes, rng, (other, card) => {
      if (card === "2C" && !open.isPassing) return other === open.leader;
      if (seat !== null && passed.includes(card)) return other === receiver(seat, open.pass);
      return !open.voids[other]?.includes(suitOf(card));
    });
    const own = (other: number, cards: string[]) => (other === seat ? cards : undefined);
    return {
      ...open,
      hands: hands.map((dealt, other) => own(other, hand) ?? dealt),
      passed: hands.map((_, other) => own(other, passed) ?? []),
    };
  },
});
