// Each bot against the one below, from the start, changing seats each game.
import { type Bot, createRandomBot, Session } from "@games/core";
import {
  createEndgames,
  type MoonchessTypes,
  moonchessBots,
  moonchessRules,
} from "@games/moonchess";
import { meanAndError } from "./lib/measure";
import { figure, report } from "./lib/report";
import { isLongRun } from "./lib/run-length";

const bots = { random: createRandomBot<MoonchessTypes>, ...moonchessBots };
const LADDER = [
  ["easy", "random", 1000],
  ["normal", "easy", 1000],
  ["hard", "normal", 1000],
  ["expert", "hard", isLongRun ? 40 : 4],
] as const;

for (const [stronger, weaker, games] of LADDER) {
  let slowest = 0;
  const points = Array.from({ length: games }, (_, seed) => {
    const session = new Session(moonchessRules, { seed });
    const strongSeat = seed % 2;
    for (let seat = 0; !session.outcome; seat = 1 - seat) {
      const bot: Bot<MoonchessTypes> = bots[seat === strongSeat ? stronger : weaker]();
      const start = performance.now();
      session.step(bot.choose(session.turn(seat)));
      if (seat === strongSeat) slowest = Math.max(slowest, performance.now() - start);
    }
    return session.outcome.winner === null ? 0.5 : Number(session.outcome.winner === strongSeat);
  });
  const { mean, error } = meanAndError(points);
  const score = `${(mean * 100).toFixed(1)}% ± ${(error * 100).toFixed(1)}%`;
  const strong = { text: "at least 65%", met: mean >= 0.65 };
  report(`moonchess: ${stronger} against ${weaker}, ${games} games`, score, strong);
  const quick = { text: "within a second", met: slowest < 1000 };
  report(`moonchess: ${stronger}'s slowest move`, `${figure(slowest)} ms`, quick);
}

const start = performance.now();
createEndgames();
report("moonchess: making the endgame tables", `${figure(performance.now() - start)} ms`);
