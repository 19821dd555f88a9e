import { type Bot, createMctsBot, type MctsSettings, type TypesOf } from "@games/core";
import { bestOf, pointsOf, rankOf, suitOf } from "./cards";
import { hearts } from "./rules";

type Types = TypesOf<typeof hearts>;

/** Rank plus points. A tie goes to the higher rank, and then to the later suit. */
const danger = (card: string): number =>
  ((rankOf(card) + pointsOf(card)) * 13 + rankOf(card)) * 4 + "CDHS".indexOf(suitOf(card));
const leastDangerousFirst = (a: string, b: string): number => danger(a) - danger(b);

/** Passes its worst cards, leads its safest, and sheds the worst that does not take the trick. */
export const ducker: Bot<Types> = {
  choose(turn): string {
    const { hand, trick, isPassing } = turn.view();
    if (isPassing)
      return hearts.action("pass", { cards: hand.sort(leastDangerousFirst).slice(-3) });
    const legal = turn.legalActions().flatMap((action) => {
      const { move, args } = hearts.moveOf(action);
      return move === "play" ? args.card : [];
    });
    const cards = legal.sort(leastDangerousFirst);
    const safe = cards.filter((card) => bestOf([...trick, card]) !== card);
    return hearts.action("play", { card: safe.at(-1) ?? cards[0] ?? "" });
  },
};

/** A playout stops when the next hand is dealt, and the totals are its result. */
export const search: MctsSettings<Types> = {
  evaluate(world) {
    // A view costs more than a step, so first rule out the middle of a hand.
    const [seat = 0, other] = world.active;
    if (other === undefined && !world.legalActions(seat)[0]?.endsWith("2C")) return null;
    const { isPassing, pass, totals } = world.view(null);
    return isPassing || pass === 3 ? totals.map((total) => -total) : null;
  },
};

/** How much a careful player wants to be rid of a card now. */
function urge(card: string, { trick, played, isPassing }: Types["view"]): number {
  const rank = rankOf(card);
  const drawsQueen = (card === "KS" || card === "AS") && !played.includes("QS");
  const risk = card === "QS" ? 20 : drawsQueen ? 10 : 0;
  const [led] = trick;
  if (!led && !isPassing) return -rank - risk;
  if (!led || suitOf(card) !== suitOf(led)) return rank + risk + (suitOf(card) === "H" ? 3 : 0);
  if (rank < rankOf(bestOf(trick))) return 20 + rank + risk;
  // The last to play, if it must take the trick, may as well spend a high card.
  return (trick.length === 3 ? rank : -rank) - 2 * risk;
}

/** Follows its urges, give or take a rank or two, so that the search counts on no exact reply. */
const careful: Bot<Types> = {
  choose({ view, legalActions, rng }): string {
    const legal = legalActions();
    if (legal.length === 1) return legal[0] ?? "";
    const seen = view();
    const merit = (card: string): number => urge(card, seen) + 2 * rng.float();
    if (seen.isPassing) {
      const ranked = seen.hand.map((card) => ({ card, merit: merit(card) }));
      const worst = ranked.sort((a, b) => b.merit - a.merit).slice(0, 3);
      return hearts.action("pass", { cards: worst.map(({ card }) => card) });
    }
    // An action ends with its card, and `moveOf` would slow the search.
    const merits = legal.map((action) => merit(action.slice(-2)));
    return legal[merits.indexOf(Math.max(...merits))] ?? "";
  },
};

/** The search, with careful players in its playouts. */
export const expert = createMctsBot(hearts.rules, { ...search, playout: careful, iterations: 700 });
