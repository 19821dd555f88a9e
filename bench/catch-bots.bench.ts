// The strength of Catch's bots, which is the same on every machine, and hard's time to think.
import { type CatchTypes, catchBots, catchGame, catchRules } from "@games/catch";
import { createMctsBot, createRandomBot } from "@games/core";
import { rivals } from "./catch/rivals";
import { playSeries, type Series, type Tally } from "./catch/series";
import { meanAndError } from "./lib/measure";
import { figure, report } from "./lib/report";
import { isLongRun } from "./lib/run-length";

const GAMES = isLongRun ? 500 : 100;
const GAMES_A_CELL = isLongRun ? 100 : 20;
const MOST_MILLISECONDS = 5;
/** For the table of options, in which a stand-off would otherwise take 3,000 ticks. */
const SHORT_GAME = 500;

const TARGETS = [
  { name: "a plain chaser", rival: rivals.chaser, least: 95 },
  { name: "a random worm", rival: createRandomBot<CatchTypes>, least: 90 },
];

const WAYS: Record<string, Omit<Series, "games">> = {
  "the defaults": {},
  fragile: { options: { fragile: true } },
  "10 hidden": { options: { hidden: 10 } },
  "no glide": { options: { glide: false } },
  "one mover at a time": { options: { glide: false }, inTurns: true },
  "size 6": { options: { size: 6 } },
  "size 11": { options: { size: 11 } },
  "size 100": { options: { size: 100 } },
  "size 12, fragile, 10 hidden": { options: { size: 12, fragile: true, hidden: 10 } },
};

function results({ wins, draws, losses }: Tally): string {
  return `${wins}-${draws}-${losses}`;
}

function reportTargets(): void {
  const times: number[][] = [];
  for (const { name, rival, least } of TARGETS) {
    for (const seat of [0, 1] as const) {
      const tally = playSeries(catchBots.hard, rival, { games: GAMES, seat });
      report(`hard as ${seat === 0 ? "red" : "black"} against ${name}`, results(tally), {
        text: `wins at least ${least}%`,
        met: tally.wins * 100 >= least * GAMES,
      });
      times.push(tally.times);
    }
  }
  const sorted = times.flat().sort((a, b) => a - b);
  const slow = sorted[Math.floor(sorted.length * 0.999)] ?? Number.NaN;
  report("hard's time a tick, mean", `${figure(meanAndError(sorted).mean)} ms`);
  report("hard's time a tick, 99.9th percentile", `${figure(slow)} ms`, {
    text: `under ${MOST_MILLISECONDS} ms`,
    met: slow < MOST_MILLISECONDS,
  });
}

function reportWays(): void {
  const opponents = { ...rivals, easy: catchBots.easy, normal: catchBots.normal };
  report(
    "hard against",
    Object.keys(opponents)
      .map((name) => name.padEnd(10))
      .join(""),
  );
  for (const [name, way] of Object.entries(WAYS)) {
    const cells = Object.values(opponents).map((rival) =>
      results(
        playSeries(catchBots.hard, rival, {
          ...way,
          games: GAMES_A_CELL,
          options: { ...way.options, maxTicks: SHORT_GAME },
        }),
      ).padEnd(10),
    );
    report(`  ${name}`, cells.join(""));
  }
}

function reportLadder(): void {
  const { easy, normal, hard } = catchBots;
  report("normal against easy", results(playSeries(normal, easy, { games: GAMES })));
  report("hard against easy", results(playSeries(hard, easy, { games: GAMES })));
  report("hard against normal", results(playSeries(hard, normal, { games: GAMES })));
  const mirror = playSeries(normal, normal, { games: 2000, seat: 0 });
  report("normal as red against normal as black", results(mirror));
  if (!isLongRun) return;
  const search = playSeries(hard, () => createMctsBot(catchRules, catchGame.search), { games: 10 });
  report("hard against core's tree search", results(search));
}

console.log("Results are wins-draws-losses.");
reportTargets();
reportWays();
reportLadder();
