// Ten times the work must take about ten times the time and the memory, and no more.
import { battleshipBots, battleshipRules } from "@games/battleship";
import { type CatchTypes, catchRules } from "@games/catch";
import { replay, runArena, Session } from "@games/core";
import { quidditchRules } from "@games/quidditch";
import { median, rates, ratesByRound } from "./lib/measure";
import { figure, report } from "./lib/report";

/** Each worm circles in its own corner, so that the game lasts. */
function longCatch(ticks: number): Session<CatchTypes> {
  const session = new Session(catchRules, { seed: 1, options: { maxTicks: ticks } });
  const red = ["down", "right", "up", "left"] as const;
  const black = ["up", "left", "down", "right"] as const;
  for (let tick = 0; tick < ticks; tick++)
    session.step(red[tick % 4] ?? "none", black[tick % 4] ?? "none");
  return session;
}

function longMatch(rounds: number): object {
  const blind = { seeker: { chance: 0 } };
  const session = new Session(quidditchRules, { options: { rounds, home: blind, away: blind } });
  while (!session.outcome) session.step();
  return session;
}

function tournament(games: number): Promise<object> {
  const { easy } = battleshipBots;
  return runArena(battleshipRules, { first: easy, second: easy }, { games, seed: 1 });
}

function heapUsed(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

/** The bytes that the work's result keeps alive, as the mean of several. */
async function retained(work: () => object | Promise<object>): Promise<number> {
  const results: object[] = [];
  const before = heapUsed();
  while (results.length < 10) results.push(await work());
  return Math.max(0, heapUsed() - before) / results.length;
}

async function compare(
  label: string,
  usual: number,
  prepare: (size: number) => () => object | Promise<object>,
): Promise<void> {
  const [small, large] = [prepare(usual), prepare(10 * usual)];
  const once = (work: () => unknown) => async (): Promise<number> => {
    await work();
    return 1;
  };
  const speed = await ratesByRound(
    { small: once(small), large: once(large) },
    { rounds: 7, milliseconds: 300 },
  );
  // Round by round, since the machine's speed may change between one round and the next.
  const growth = median(speed.small.map((rate, round) => rate / (speed.large[round] as number)));
  const sizes = `${figure(usual)} to ${figure(10 * usual)}`;
  const times = `${figure(1000 / median(speed.small))} to ${figure(1000 / median(speed.large))} ms`;
  // The margin over 10 is for the garbage collector, which meets more survivors in a long game.
  report(`${label}, ${sizes}: time`, `${times}, ${figure(growth)}x`, {
    text: "about 10x",
    met: growth < 13,
  });
  const bytes = [await retained(small), await retained(large)];
  report(
    `${label}, ${sizes}: memory kept`,
    `${bytes.map((size) => figure(size / 1000)).join(" to ")} kB`,
  );
}

await compare("Catch ticks", 3000, (ticks) => () => longCatch(ticks));
await compare("Steps in a record replayed", 3000, (ticks) => {
  const record = longCatch(ticks).record();
  return () => replay(catchRules, record);
});
await compare("Quidditch rounds", 100, (rounds) => () => longMatch(rounds));
await compare("Arena games", 100, (games) => () => tournament(games));

// The worst case: just before a checkpoint, where undo replays the most steps.
for (const ticks of [3071, 99_839]) {
  const session = longCatch(ticks);
  const { undo } = await rates(
    {
      undo() {
        session.undo();
        session.step("none", "none");
        return 1;
      },
    },
    { rounds: 3 },
  );
  report(`Undo after ${ticks.toLocaleString("en-US")} ticks`, `${figure(1000 / undo)} ms`);
}
