// What a contest costs beyond its games: a program's round trip, our own bots' speed, and memory.
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ContestSettings, runContest } from "@games/arena";
import { battleshipBots, battleshipRules } from "@games/battleship";
import { runArena } from "@games/core";
import { median } from "./lib/measure";
import { figure, report } from "./lib/report";
import { isLongRun } from "./lib/run-length";

const ROUNDS = isLongRun ? 9 : 3;
const folder = mkdtempSync(join(tmpdir(), "games-bench-"));
const starter = join(import.meta.dirname, "../examples/bots/starter.py");

function script(name: string, source: string): string {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

const echo = script(
  "echo.py",
  "import sys\nfor line in sys.stdin: print(line, end='', flush=True)",
);
const recorder = script(
  "recorder.py",
  `import sys\nlog = open("lines", "w")\nsys.stdin = (log.write(line) and line for line in sys.stdin)
${readFileSync(starter, "utf8")}log.close()`,
);

/** Microseconds a step, the game's own work included, once the first third has warmed all up. */
async function timeContest(settings: ContestSettings & { games: number }): Promise<number> {
  let [steps, start, end] = [0, 0, 0];
  await runContest({
    ...settings,
    seed: 1,
    workers: 1,
    onGame(game): void {
      end = performance.now();
      if (game.number <= settings.games / 3) start = end;
      else steps += game.steps;
    },
  });
  return (1000 * (end - start)) / steps;
}

/** Microseconds from writing a line to reading the answer, with nothing else done. */
async function timePipe(path: string, lines: readonly string[]): Promise<number> {
  const env = { ...process.env, PYTHONUNBUFFERED: undefined };
  const child = spawn("python3", [path], { stdio: ["pipe", "pipe", "inherit"], env });
  let onAnswer = (): void => {};
  child.stdout.setEncoding("utf8").on("data", (text: string) => text.endsWith("\n") && onAnswer());
  let start = 0;
  for (let pass = 0; pass < 3; pass++) {
    if (pass === 1) start = performance.now();
    for (const line of lines) {
      await new Promise<void>((resolve) => {
        onAnswer = resolve;
        child.stdin.write(line);
      });
    }
  }
  const microseconds = (1000 * (performance.now() - start)) / (2 * lines.length);
  child.stdin.end();
  return microseconds;
}

async function compareRoundTrips(id: string, games: number): Promise<void> {
  const game = import.meta.resolve(`@games/${id}`);
  await runContest({ game, bots: [recorder, starter], games, seed: 1, workers: 1 });
  const lines = readFileSync(join(folder, "lines"), "utf8").match(/^\{"type":"turn".*\n/gm) ?? [];
  const times = { arena: [] as number[], echo: [] as number[], starter: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    times.arena.push(await timeContest({ game, bots: [starter, starter], games: 3 * games }));
    times.echo.push(await timePipe(echo, lines));
    times.starter.push(await timePipe(starter, lines));
  }
  const arena = median(times.arena);
  const bytes = figure(lines.join("").length / lines.length);
  report(`${id}: a move of the Python starter, ${bytes} bytes`, `${figure(arena)} µs`);
  for (const peer of ["echo", "starter"] as const) {
    const ratio = arena / median(times[peer]);
    const value = `${figure(median(times[peer]))} µs, ${figure(ratio)}x`;
    report(`  the same lines on a bare pipe, to the ${peer}`, value, {
      text: "within 2x",
      met: ratio <= 2,
    });
  }
}

async function compareThreads(): Promise<void> {
  const { easy, normal } = battleshipBots;
  const [game, games] = [import.meta.resolve("@games/battleship"), 1500];
  const ratios: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    let steps = 0;
    const start = performance.now();
    const onGame = (_: unknown, record: { steps: unknown[] }): void => {
      steps += record.steps.length;
    };
    await runArena(battleshipRules, { easy, normal }, { games: games / 3, onGame });
    const direct = (1000 * (performance.now() - start)) / steps;
    ratios.push((await timeContest({ game, bots: ["easy", "normal"], games })) / direct);
  }
  report("Our own bots: time a step over that of core's runArena", `${figure(median(ratios))}x`);
}

/** The whole process's memory, threads included, at its peak just before half-time and before the end. */
async function watchMemory(games: number, more: Partial<ContestSettings> = {}): Promise<void> {
  const peaks = new Array<number>(10).fill(0);
  await runContest({
    game: import.meta.resolve("@games/catch"),
    options: { maxTicks: 1, size: 6 },
    bots: [starter, "random"],
    games,
    workers: 2,
    ...more,
    onProgress(played): void {
      if (played % 50 !== 1) return;
      const tenth = Math.floor((10 * played) / games);
      peaks[tenth] = Math.max(peaks[tenth] ?? 0, process.memoryUsage.rss() / 1e6);
    },
  });
  const [early = 0, late = 0] = [peaks[4], peaks[9]];
  const label = `Memory after ${figure(games / 2)} and ${figure(games)} games`;
  report(
    more.report ? `${label}, with a report` : label,
    `${figure(early)} and ${figure(late)} MB`,
    {
      text: "no growth",
      met: late < 1.1 * early,
    },
  );
}

try {
  await watchMemory(isLongRun ? 500_000 : 40_000);
  await watchMemory(isLongRun ? 200_000 : 16_000, { report: join(folder, "report") });
  await compareRoundTrips("moonchess", 100);
  await compareRoundTrips("battleship", 20);
  await compareThreads();
} finally {
  rmSync(folder, { recursive: true });
}
