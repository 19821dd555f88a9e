// The search in Hearts, given nothing but `imagine`, and the example's own best bot.
import { type Bot, createMctsBot, Session, type TypesOf } from "@games/core";
import { ducker, expert } from "../examples/hearts/bots";
import { hearts } from "../examples/hearts/rules";
import { meanAndError, stopwatch } from "./lib/measure";
import { figure, report } from "./lib/report";
import { isLongRun } from "./lib/run-length";

type Types = TypesOf<typeof hearts>;

const plain = createMctsBot(hearts.rules);
const ONE_HAND = { target: 1, pass: "none" } as const;

/** Each seat's points in a game. */
function play(
  seed: string,
  options: Types["setup"],
  botAt: (seat: number) => Bot<Types>,
): number[] {
  const session = new Session(hearts.rules, { seed, options });
  while (!session.outcome) {
    session.step(...session.active.map((seat) => botAt(seat).choose(session.turn(seat))));
  }
  return (session.outcome.scores ?? []).map((score) => -score);
}

function reportMean(label: string, samples: readonly number[], most?: number): void {
  const { mean, error } = meanAndError(samples);
  const target =
    most === undefined
      ? undefined
      : { text: `${most} or less, within two errors`, met: mean - 2 * error <= most };
  report(label, `${mean.toFixed(2)} ± ${error.toFixed(2)}`, target);
}

/** The bot plays each deal from all four seats, which takes out much of the cards' luck. */
function againstDuckers(name: string, bot: Bot<Types>, deals: number, most?: number): void {
  const times: number[] = [];
  const timed: Bot<Types> = {
    choose(turn): string {
      const elapsed = stopwatch();
      const action = bot.choose(turn);
      if (turn.legalActions().length > 1) times.push(elapsed());
      return action;
    },
  };
  const means = Array.from({ length: deals }, (_, deal) => {
    const pointsAt = (own: number): number =>
      play(`hearts deal ${deal}`, ONE_HAND, (seat) => (seat === own ? timed : ducker))[own] ?? 0;
    return meanAndError([0, 1, 2, 3].map(pointsAt)).mean;
  });
  reportMean(`${name}: points a hand, in ${4 * deals} hands`, means, most);
  report(`${name}: milliseconds a decision`, figure(meanAndError(times).mean));
}

/** Two of each, in whole games with passing. */
function expertAgainstPlain(games: number): void {
  const leads = Array.from({ length: games }, (_, game) => {
    const isExpert = (seat: number): boolean => (seat + game) % 2 === 0;
    const points = play(`hearts game ${game >> 1}`, {}, (seat) =>
      isExpert(seat) ? expert : plain,
    );
    return points.reduce((sum, own, seat) => sum + (isExpert(seat) ? own : -own) / 2, 0);
  });
  reportMean(`expert's points less the search's, in ${games} whole games`, leads, 0);
}

againstDuckers("ducker", ducker, 2500);
againstDuckers("search", plain, isLongRun ? 200 : 100, 6.3);
againstDuckers("expert", expert, isLongRun ? 100 : 50, 5);
expertAgainstPlain(isLongRun ? 20 : 4);
