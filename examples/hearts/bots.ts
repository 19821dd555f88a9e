import type { Bot, TypesOf } from "@games/core";
import { bestOf, pointsOf, rankOf, suitOf } from "./cards";
import { hearts } from "./rules";

/** Rank plus points. A tie goes to the higher rank, and then to the later suit. */
const danger = (card: string): number =>
  ((rankOf(card) + pointsOf(card)) * 13 + rankOf(card)) * 4 + "CDHS".indexOf(suitOf(card));
const leastDangerousFirst = (a: string, b: string): number => danger(a) - danger(b);

/** Passes its worst cards, leads its safest, and sheds the worst that does not take the trick. */
export const ducker: Bot<TypesOf<typeof hearts>> = {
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
