// Hearts for four: take no hearts and not the queen of spades, or else take them all.
import type { GameDefinition, TypesOf } from "@games/core";
import { ducker, expert, search } from "./bots";
import { suitOf } from "./cards";
import { encoding } from "./encoding";
import { hearts } from "./rules";

type Types = TypesOf<typeof hearts>;

const DIRECTIONS = ["to the left", "to the right", "across"];
const inPoints = (points: number): string => `${points} point${points === 1 ? "" : "s"}`;

function render(view: Types["view"]): string {
  const { hand, isPassing, pass, trick, leader, points, totals } = view;
  const suits = [..."CDHS"].map((suit) => hand.filter((card) => suitOf(card) === suit).join(" "));
  const table = totals.map((total, seat) => {
    const card = trick[(seat + 4 - leader) % 4] ?? "--";
    const who = seat === view.seat ? "You:     " : `Player ${seat + 1}:`;
    return `${who} ${card}  ${`${points[seat]}`.padStart(2)} in this hand, ${total} in all`;
  });
  return [
    ...table,
    ...(hand.length > 0 ? [`Your hand: ${suits.filter(Boolean).join(" | ")}`] : []),
    ...(isPassing ? [`Pass three cards ${DIRECTIONS[pass]}.`] : []),
  ].join("\n");
}

const definition = {
  title: "Hearts",
  summary: "Take no hearts and not the queen of spades, or else take them all",
  instructions: `Each heart that you take costs a point, and the queen of spades 13; but take them all, and the others get 26 each. Once someone reaches the target, by default 100, the fewest points win.
A card is its rank and suit, such as QS or TH, and aces are high. First "pass" three cards: left, right and across in turn, and none in the fourth hand.
The two of clubs leads. You must "play" a card of the suit led if you can, and its highest card takes the trick and leads next. Unless you have nothing else, play no points to the first trick, and lead no heart until points have been taken.`,
  encoding,
  render,
  describeEvent(event, { names }) {
    if (event.type === "scored") {
      const moon = event.moon === null ? "" : `${names[event.moon]} shoots the moon. `;
      const tally = event.points.map((points, seat) => `${points} for ${names[seat]}`);
      return `${moon}The hand is over: ${tally.join(", ")}.`;
    }
    const name = names[event.seat];
    if (event.type === "played") return `${name} plays ${event.card}.`;
    if (event.type === "passed")
      return `${name} passes ${event.cards.join(" ")} to ${names[event.to]}.`;
    return `${name} takes the trick${event.points > 0 ? `, with ${inPoints(event.points)}` : ""}.`;
  },
  describeScore: (score) => inPoints(0 - score),
  // The last hand starts below the target, and adds at most 26.
  worstScore: ({ target }) => -(target + 25),
  bestScore: () => 0,
  bots: { ducker: () => ducker, expert: () => expert },
  botSummaries: {
    ducker: "Stays under each trick if it can",
    expert: "Plays each card out in many imagined deals",
  },
  search,
} satisfies Partial<GameDefinition<Types>>;

export default { ...hearts, ...definition };
