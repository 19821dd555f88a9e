import { type CatchSetup, type CatchTypes, Controls, catchRules } from "@games/catch";
import { type Bot, Session } from "@games/core";
import { stopwatch } from "../lib/measure";

export type BotFactory = () => Bot<CatchTypes>;

export interface Series {
  readonly games: number;
  readonly options?: CatchSetup;
  /** The first bot's seat. By default it changes with every game. */
  readonly seat?: 0 | 1;
  /** Whether the bots move one at a time, as they do in an app without glide. */
  readonly inTurns?: boolean;
}

/** The first bot's results, and the milliseconds that each of its moves took. */
export interface Tally {
  wins: number;
  draws: number;
  losses: number;
  readonly times: number[];
}

/** Plays a game on each of the seeds 0, 1, 2 and so on. */
export function playSeries(bot: BotFactory, rival: BotFactory, series: Series): Tally {
  const tally: Tally = { wins: 0, draws: 0, losses: 0, times: [] };
  for (let seed = 0; seed < series.games; seed++) {
    const seat = series.seat ?? seed % 2;
    const session = new Session(catchRules, { seed, options: series.options });
    const controls = new Controls({ glide: !series.inTurns, bots: [0, 1] });
    const [own, other] = [bot(), rival()];
    while (!session.outcome) {
      const actions = controls.botsDue.map((due) => {
        const turn = session.turn(due);
        return due === seat ? timed(() => own.choose(turn), tally.times) : other.choose(turn);
      });
      session.step(...(controls.beat(...actions) ?? []));
    }
    const { winner } = session.outcome;
    tally[winner === null ? "draws" : winner === seat ? "wins" : "losses"]++;
  }
  return tally;
}

function timed<Result>(work: () => Result, times: number[]): Result {
  const elapsed = stopwatch();
  const result = work();
  times.push(elapsed());
  return result;
}
