// How fast the expert plays.
import {
  type BattleshipSetup,
  type BattleshipTypes,
  battleshipBots,
  battleshipRules,
} from "@games/battleship";
import { Session } from "@games/core";
import { rates, stopwatch } from "./lib/measure";
import { figure, report } from "./lib/report";

const LEAST_GAMES = 2000;
const LONGEST_MOVE = 50;
const LARGE = { width: 26, height: 26, touching: true };
const CROWD = Array.from({ length: 100 }, (_, ship) => 1 + (ship % 5));
let seed = 0;

/** A whole game between two new experts. */
function playGame(options: BattleshipSetup): Session<BattleshipTypes> {
  const session = new Session(battleshipRules, { seed: seed++, options });
  const bots = [battleshipBots.expert(), battleshipBots.expert()] as const;
  while (!session.outcome) {
    const seat = session.active[0] as 0 | 1;
    session.step(bots[seat].choose(session.turn(seat)));
  }
  return session;
}

/** Every move is made by a new expert, which must first read the whole game. */
function slowestMove(options: BattleshipSetup): number {
  const session = new Session(battleshipRules, { seed: 1, options });
  let slowest = 0;
  while (!session.outcome) {
    const turn = session.turn(session.active[0] as number);
    const elapsed = stopwatch();
    const action = battleshipBots.expert().choose(turn);
    slowest = Math.max(slowest, elapsed());
    session.step(action);
  }
  return slowest;
}

const { games } = await rates(
  {
    games: () => Number(playGame({ preset: "classic" }).outcome !== null),
  },
  { inProcess: true },
);
report("classic games a second, expert against expert", figure(games), {
  text: `at least ${figure(LEAST_GAMES)}`,
  met: games >= LEAST_GAMES,
});

for (const [name, options] of Object.entries<BattleshipSetup>({
  "the classic fleet": { ...LARGE, preset: "classic" },
  "100 ships, in salvo": { ...LARGE, fleet: CROWD, mode: "salvo" },
})) {
  const slowest = slowestMove(options);
  report(`slowest move on 26 by 26, ${name}`, `${figure(slowest)} ms`, {
    text: `at most ${LONGEST_MOVE} ms`,
    met: slowest <= LONGEST_MOVE,
  });
}
