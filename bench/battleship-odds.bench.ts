// How long `shipOdds` takes early in the expert's games: for a quick map, and at its usual tolerance.
import {
  type BattleshipSetup,
  battleshipBots,
  battleshipRules,
  type Shot,
  shipOdds,
} from "@games/battleship";
import { Session } from "@games/core";
import { median, stopwatch } from "./lib/measure";
import { figure, report } from "./lib/report";
import { isLongRun } from "./lib/run-length";

const QUICK = 0.02;
const USUAL = 0.005;
const GAMES = isLongRun ? 5 : 2;
const SHOTS = [0, 5, 10, 15];
const LONG_SHIPS = { width: 26, height: 26, touching: true, fleet: Array(25).fill(10) };

function shotsOfGame(options: BattleshipSetup, seed: number): readonly Shot[] {
  const session = new Session(battleshipRules, { seed, options });
  const bot = battleshipBots.expert();
  while (!session.outcome) session.step(bot.choose(session.turn(session.active[0] as number)));
  return session.view(0).shots[0];
}

function timedOdds(
  options: BattleshipSetup,
  shots: readonly Shot[],
  tolerance: number,
): { odds: number[]; error: number; milliseconds: number } {
  const elapsed = stopwatch();
  const { odds, error } = shipOdds(options, shots, { tolerance });
  return { odds: odds.flat(), error, milliseconds: elapsed() };
}

function reportOdds(name: string, options: BattleshipSetup, games: number, counts = SHOTS): void {
  const positions = Array.from({ length: games }, (_, seed) => shotsOfGame(options, seed)).flatMap(
    (shots) => counts.map((count) => shots.slice(0, count)),
  );
  const [usual = [], quick = []] = [USUAL, QUICK].map((tolerance) => {
    const results = positions.map((shots) => timedOdds(options, shots, tolerance));
    const times = results.map(({ milliseconds }) => milliseconds);
    const text = `${figure(median(times))} and ${figure(Math.max(...times))} ms`;
    report(`${name}, within ${tolerance}: median and slowest`, text);
    const error = Math.max(...results.map((result) => result.error));
    if (error > tolerance)
      report("  stopped by the limit on work, with an error of", figure(error));
    return results;
  });
  const gaps = usual.flatMap(({ odds }, position) =>
    odds.map((chance, square) => Math.abs(chance - (quick[position]?.odds[square] as number))),
  );
  const gap = Math.max(...gaps);
  report(`${name}: the quick map's largest gap`, figure(gap), {
    text: `at most ${QUICK}`,
    met: gap <= QUICK,
  });
}

for (const preset of ["classic", "standard", "sea-battle"] as const)
  reportOdds(preset, { preset }, GAMES);
reportOdds("25 ships of 10", LONG_SHIPS, 1, isLongRun ? SHOTS : [0, 15]);
