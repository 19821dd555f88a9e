// A card is its rank and its suit, such as "QS" or "TH".
const RANKS = "23456789TJQKA";

/** By suit, and then from low to high. */
export const DECK = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

export const rankOf = (card: string): number => RANKS.indexOf(card.charAt(0));
export const suitOf = (card: string): string => card.charAt(1);
export const pointsOf = (card: string): number => (card === "QS" ? 13 : card[1] === "H" ? 1 : 0);

export function inOrder(cards: readonly string[]): string[] {
  const places = new Uint8Array(
    cards.map((card) => 13 * "CDHS".indexOf(suitOf(card)) + rankOf(card)),
  );
  return [...places.sort()].map((place) => DECK[place] ?? "");
}

/** The card that takes a trick so far: the highest of the suit led. */
export const bestOf = (trick: readonly string[]): string =>
  trick.reduce((best, card) => (card[1] === best[1] && rankOf(card) > rankOf(best) ? card : best));
