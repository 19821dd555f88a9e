import fc from "fast-check";
import { expect, test } from "vitest";
import { deal } from "./deal";
import { createRng } from "./rng";

/** Every deal of the cards 0 to `count - 1`, as each card's hand. Hand `sizes.length` is the leftovers. */
function allDeals(count, sizes, canHold) {
  const room = [...sizes, count - sizes.reduce((sum, size) => sum + size, 0)];
  const from = (card) =>
    card === count
      ? [""]
      : room.flatMap((left, hand) => {
          if (left === 0 || (hand < sizes.length && !canHold(hand, card))) return [];
          room[hand]--;
          const rest = from(card + 1).map((later) => hand + later);
          room[hand]++;
          return rest;
        });
  return from(0);
}

function dealOnce(count, sizes, rng, canHold) {
  const cards = [...Array(count).keys()];
  const hands = deal(cards, sizes, rng, canHold);
  return cards.map((card) => [...hands, cards].findIndex((hand) => hand.includes(card))).join("");
}

test.each([
  ["no rule", 6, [2, 2, 2], () => true],
  ["a void each", 9, [3, 3, 3], (hand, card) => card % 3 !== hand],
  [
    "a ring, in which no two cards can swap",
    4,
    [1, 1, 1, 1],
    (hand, card) => card === hand || card === (hand + 1) % 4,
  ],
  [
    "uneven voids and leftovers",
    8,
    [1, 3, 2],
    (hand, card) => card >= 2 * hand && (hand > 0 || card % 2 === 0),
  ],
  ["a staircase", 7, [1, 1, 1, 1, 1, 1, 1], (hand, card) => card <= hand + 1],
])("with %s, every deal is as likely as any other", (_, count, sizes, canHold) => {
  const tally = new Map(allDeals(count, sizes, canHold).map((each) => [each, 0]));
  const rng = createRng(1);
  const draws = 100 * tally.size;
  for (let draw = 0; draw < draws; draw++) {
    const dealt = dealOnce(count, sizes, rng, canHold);
    tally.set(dealt, tally.get(dealt) + 1);
  }
  const chiSquared = [...tally.values()].reduce((sum, seen) => sum + (seen - 100) ** 2 / 100, 0);
  // Four standard deviations above its mean.
  expect(chiSquared).toBeLessThan(tally.size + 4 * Math.sqrt(2 * tally.size));
});

test("it finds a deal exactly where there is one", () => {
  const sizes = fc.array(fc.nat(2), { minLength: 1, maxLength: 4 });
  const masks = fc.array(fc.nat(15), { minLength: 8, maxLength: 8 });
  const property = fc.property(sizes, masks, (sizes, masks) => {
    const canHold = (hand, card) => (masks[card] >> hand) % 2 === 1;
    const possible = allDeals(8, sizes, canHold);
    const attempt = () => dealOnce(8, sizes, createRng(1), canHold);
    if (possible.length > 0) expect(possible).toContain(attempt());
    else expect(attempt).toThrow("cannot be dealt");
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("too few cards are refused", () => {
  expect(() => deal([1, 2], [2, 1], createRng(1))).toThrow("The cards must be 3 or more");
});
