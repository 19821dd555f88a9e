// How many shots each bot needs to sink a uniformly random fleet. The seeds are 0, 1, 2 and so on,
// so the figures are the same on every machine.
import {
  type BattleshipSetup,
  battleshipBots,
  battleshipRules,
  type Cell,
  type ComputerPlayer,
} from "@games/battleship";
import { Session } from "@games/core";
import { shotsSaved } from "../packages/battleship/src/bots/expert/baseline.fixture";
import { meanAndError } from "./lib/measure";
import { report } from "./lib/report";
import { isLongRun } from "./lib/run-length";

const RULES: { name: string; options: BattleshipSetup; target: number }[] = [
  { name: "classic", options: { preset: "classic" }, target: 44.25 },
  { name: "classic, ships apart", options: { preset: "classic", touching: false }, target: 39 },
  { name: "standard", options: { preset: "standard" }, target: 49.6 },
];
const EXPERT_GAMES = isLongRun ? 200_000 : 20_000;
const PAIRED_GAMES = isLongRun ? 50_000 : 10_000;
const OTHER_GAMES = isLongRun ? 10_000 : 2000;

/** Seat 1 copies seat 0's fleet and each of its shots, so that it is always one shot too late. */
function shotsToSink(bot: ComputerPlayer, options: BattleshipSetup, seed: number): number {
  const session = new Session(battleshipRules, { seed, options });
  session.step("auto");
  for (const { cells, direction } of session.view(0).fleets[0] ?? []) {
    session.step(`${cells[0] as Cell} ${direction}`);
  }
  for (let shots = 1; ; shots++) {
    const shot = bot.choose(session.turn(0));
    session.step(shot);
    if (session.outcome) return shots;
    session.step(shot);
  }
}

for (const { name, options, target } of RULES) {
  for (const [level, create] of Object.entries(battleshipBots)) {
    const bot = create();
    const isExpert = level === "expert";
    const games = isExpert ? EXPERT_GAMES : OTHER_GAMES;
    const { mean, error } = meanAndError(
      Array.from({ length: games }, (_, seed) => shotsToSink(bot, options, seed)),
    );
    report(
      `${name}: ${level}, ${games.toLocaleString("en-US")} games`,
      `${mean.toFixed(3)} ± ${error.toFixed(3)}`,
      isExpert ? { text: `at most ${target}`, met: mean <= target } : undefined,
    );
  }
  const { mean, error } = meanAndError(
    shotsSaved(battleshipRules.parseOptions(options), PAIRED_GAMES),
  );
  report(
    `${name}: shots saved over the likeliest square`,
    `${mean.toFixed(3)} ± ${error.toFixed(3)}`,
    {
      text: "at least two standard errors",
      met: mean >= 2 * error,
    },
  );
}
