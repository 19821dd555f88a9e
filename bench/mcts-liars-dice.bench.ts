// The tree search in four-seat Liar's Dice, against three bots that bid by plain odds.
import { type Bot, createMctsBot, type MctsSettings, Session, type TypesOf } from "@games/core";
import game from "../examples/liars-dice";
import { meanAndError } from "./lib/measure";
import { report } from "./lib/report";
import { isLongRun } from "./lib/run-length";

const { rules } = game;
type Types = TypesOf<typeof game>;

const SEATS = 4;
/** A seat scores a point for each one that it outlasts, so this is the mean among equals. */
const LEVEL = 1.5;

/** The chance that at least `count` of so many dice show a given face. */
function chanceOfAtLeast(count: number, dice: number): number {
  let chance = 0;
  let exactly = (5 / 6) ** dice;
  for (let found = 0; found <= dice; found++) {
    if (found >= count) chance += exactly;
    exactly *= (dice - found) / (found + 1) / 5;
  }
  return chance;
}

/** Says what is likeliest to be true, given its own dice: a higher bid, or that the last one is false. */
const oddsBot: Bot<Types> = {
  choose(turn): string {
    const { hand, counts, bid } = turn.view();
    const unseen = counts.reduce((sum, dice) => sum + dice) - hand.length;
    const holds = (count: number, face: number): number =>
      chanceOfAtLeast(count - hand.filter((die) => die === face).length, unseen);
    const truth = (action: string): number => {
      const { move, args } = game.moveOf(action);
      return move === "bid"
        ? holds(args.count, args.face)
        : 1 - holds(bid?.count ?? 0, bid?.face ?? 0);
    };
    return turn
      .legalActions()
      .reduce((best, action) => (truth(action) > truth(best) ? action : best));
  },
};

function reportScore(label: string, games: number, search?: MctsSettings<Types>): void {
  const bot = createMctsBot(rules, search);
  const scores = Array.from({ length: games }, (_, seed) => {
    const session = new Session(rules, { seed: `table ${seed}`, options: { players: SEATS } });
    const own = seed % SEATS;
    while (!session.outcome) {
      session.step(
        ...session.active.map((seat) => (seat === own ? bot : oddsBot).choose(session.turn(seat))),
      );
    }
    return session.outcome.scores?.[own] ?? 0;
  });
  const { mean, error } = meanAndError(scores);
  const target = {
    text: `within two errors of ${LEVEL}, or above`,
    met: mean + 2 * error >= LEVEL,
  };
  report(`${label}, ${games} games`, `${mean.toFixed(2)} ± ${error.toFixed(2)}`, target);
}

console.log("The mean score from 0 to 3, and its standard error.");
reportScore("1,000 iterations", isLongRun ? 200 : 40);
if (isLongRun) reportScore("1,000 iterations with the evaluation", 200, game.search);
