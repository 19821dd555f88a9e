import type { Rng } from "../contract";
import { InputReader } from "../input-reader";
import { shuffle } from "./chance";

/** How many chains of swaps stir a repaired deal. Each moves about every card once. */
const CHAINS = 4;
/** A small deal is cheap to stir, and a chain there often changes nothing. */
const FEWEST_SWAPS = 100;
/** A chain is called off after this many swaps for each card, so that no deal takes long. */
const LONGEST_CHAIN = 30;

/**
 * Deals cards at random to hands of the given sizes, as `imagine` does with those that a seat has
 * not seen. Cards that are left over are left out. Every deal that `canHold` allows is about as
 * likely as any other, and if there is one, it is found.
 *
 * @param canHold - Whether a hand may have a card. One that showed out of hearts has none.
 * @throws `bad-options`, if there is no such deal.
 *
 * @example
 * ```ts
 * import { createRng, deal } from "@games/core";
 *
 * const noHeartsForSeat0 = (seat: number, card: string) => seat !== 0 || !card.endsWith("H");
 * console.log(deal(["2H", "3H", "QS"], [1, 2], createRng(), noHeartsForSeat0)[0]); // => [ 'QS' ]
 * ```
 */
export function deal<Card>(
  cards: readonly Card[],
  sizes: readonly number[],
  rng: Rng,
  canHold?: (hand: number, card: Card) => boolean,
): Card[][] {
  // A place is a spot for one card. Those past the hands' are the leftovers'.
  const handAt: number[] = [];
  sizes.forEach((size, hand) => {
    new InputReader(size, "A hand's size").integer(0, cards.length);
    for (let left = size; left > 0; left--) handAt.push(hand);
  });
  if (handAt.length > cards.length)
    new InputReader(cards, "The cards").expected(`${handAt.length} or more`);
  const order = shuffle(cards, rng);
  const isAmiss = canHold && handAt.some((hand, place) => !canHold(hand, order[place] as Card));
  const dealt = isAmiss ? redeal(order, handAt, rng, canHold) : order;
  return sizes.map((size) => dealt.splice(0, size));
}

/** Repairs a shuffle that broke a rule, and stirs it until the repair no longer shows. */
function redeal<Card>(
  cards: readonly Card[],
  handAt: readonly number[],
  rng: Rng,
  canHold: (hand: number, card: Card) => boolean,
): Card[] {
  const placesOf = cards.map((card) => {
    const places: number[] = [];
    let isAllowed = true;
    for (let place = 0; place < cards.length; place++) {
      const hand = handAt[place];
      if (hand !== handAt[place - 1]) isAllowed = hand === undefined || canHold(hand, card);
      if (isAllowed) places.push(place);
    }
    return places;
  });
  let cardAt = repair(placesOf);
  const chains = Math.max(CHAINS, Math.ceil(FEWEST_SWAPS / cards.length));
  for (let chain = 0; chain < chains; chain++) cardAt = stir(cardAt, placesOf, rng);
  return cardAt.map((card) => cards[card] as Card);
}

/** Finds each misplaced card a place, by moving others along: Kuhn's matching. */
function repair(placesOf: readonly number[][]): number[] {
  const cardAt = placesOf.map((places, card) => (places.includes(card) ? card : -1));
  const seat = (card: number, tried: boolean[]): boolean => {
    const places = placesOf[card] as number[];
    const place =
      places.find((free) => cardAt[free] === -1) ??
      places.find((taken) => {
        if (tried[taken]) return false;
        tried[taken] = true;
        return seat(cardAt[taken] as number, tried);
      });
    if (place !== undefined) cardAt[place] = card;
    return place !== undefined;
  };
  for (const card of [...cardAt.keys()].filter((place) => cardAt[place] === -1)) {
    if (!seat(card, []))
      new InputReader(card, "The cards").refuse("cannot be dealt as canHold asks");
  }
  return cardAt;
}

/**
 * Lifts a card and drops it on any place that it may take, and so on with the card that lay there,
 * until the gap is filled. The way back is just as likely, so all deals tend to be equally so.
 */
function stir(before: number[], placesOf: readonly number[][], rng: Rng): number[] {
  const cardAt = before.slice();
  const gap = rng.int(cardAt.length);
  let lifted = cardAt[gap] as number;
  for (let left = LONGEST_CHAIN * cardAt.length; left > 0; left--) {
    const places = placesOf[lifted] as number[];
    const place = places[rng.int(places.length)] as number;
    const next = cardAt[place] as number;
    cardAt[place] = lifted;
    if (place === gap) return cardAt;
    lifted = next;
  }
  return before;
}
