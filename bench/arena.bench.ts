// What a contest costs beyond its games: a program's round trip and memory.
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runContest } from "@games/arena";
import { median } from "./lib/measure";
import { figure, report } from "./lib/report";
import { isLongRun } from "./lib/run-length";

const ROUNDS = isLongRun ? 9 : 3;
const TURNS = isLongRun ? 100_000 : 20_000;
const folder = mkdtempSync(join(tmpdir(), "games-bench-"));
const recordedGame = join(import.meta.dirname, "arena/recorded-game.js");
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
/** Like the echo, it does not read the JSON. */
const idler = script(
  "idler.py",
  `import sys\nfor line in sys.stdin: line.startswith('{"type":"turn"') and print("pass", flush=True)`,
);

/** Median microseconds from writing a line to reading its answer, with nothing else done. */
async function timePipe(path: string, lines: readonly string[]): Promise<number> {
  const env = { ...process.env, PYTHONUNBUFFERED: undefined };
  const child = spawn("python3", [path], { stdio: ["pipe", "pipe", "inherit"], env });
  let onAnswer = (): void => {};
  child.stdout.setEncoding("utf8").on("data", (text: string) => text.endsWith("\n") && onAnswer());
  const times: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const start = performance.now();
    await new Promise<void>((resolve) => {
      onAnswer = resolve;
      child.stdin.write(lines[turn % lines.length] as string);
    });
    times.push(performance.now() - start);
  }
  child.stdin.end();
  return 1000 * median(times);
}

/** Median microseconds of the same round trip in a contest, and of a whole move around it. */
async function timeContest(file: string): Promise<{ roundTrip: number; move: number }> {
  const timeLog = script("times", "");
  await runContest({
    game: recordedGame,
    options: { file, steps: 100, timeLog },
    bots: [idler, idler],
    trust: true,
    games: TURNS / 200,
    workers: 1,
  });
  const moves = readFileSync(timeLog, "utf8").trim().split("\n");
  const times = moves.map((move) => move.split(" ").map(Number) as [number, number]);
  const gaps = times.slice(1).map(([asked], at) => asked - (times[at]?.[0] as number));
  const trips = times.map(([asked, answered]) => answered - asked);
  return { roundTrip: 1000 * median(trips), move: 1000 * median(gaps) };
}

async function compareRoundTrips(id: string): Promise<void> {
  const game = import.meta.resolve(`@games/${id}`);
  await runContest({
    game,
    bots: [recorder, "random"],
    games: 20,
    seed: 1,
    workers: 1,
    trust: true,
  });
  const lines = readFileSync(join(folder, "lines"), "utf8").match(/^\{"type":"turn".*\n/gm) ?? [];
  const file = script("turns.json", `[${lines.join()}]`);
  const rounds: Record<"roundTrip" | "move" | "pipe", number>[] = [];
  while (rounds.length < ROUNDS) {
    rounds.push({ ...(await timeContest(file)), pipe: await timePipe(echo, lines) });
  }
  const time = (key: "roundTrip" | "move" | "pipe"): string =>
    `${figure(median(rounds.map((round) => round[key])))} µs`;
  const ratio = (key: "roundTrip" | "move"): number =>
    median(rounds.map((round) => round[key] / round.pipe));
  const bytes = figure(lines.join("").length / lines.length);
  report(`Lines of ${id}, ${bytes} bytes each, echoed on a bare pipe`, time("pipe"));
  report("  a Python bot's round trip", `${time("roundTrip")}, ${figure(ratio("roundTrip"))}x`, {
    text: "within 2x",
    met: ratio("roundTrip") <= 2,
  });
  report(
    "  its whole move, with the table and the JSON",
    `${time("move")}, ${figure(ratio("move"))}x`,
  );
}

/** The live heap of the main thread and the lane's, after a quarter of the games and near the end. */
async function watchMemory(games: number, reportFolder?: string): Promise<void> {
  const file = script("turn.json", '[{ "view": {}, "legalActions": ["pass"], "events": [] }]');
  const heapLog = script("heap", "");
  const main: number[] = [];
  await runContest({
    game: recordedGame,
    options: { file, steps: 1, heapLog },
    bots: [idler, "random"],
    trust: true,
    games: games / 2,
    workers: 1,
    report: reportFolder,
    onProgress(played): void {
      if (played % 1000 !== 0) return;
      globalThis.gc?.();
      main.push(process.memoryUsage().heapUsed);
    },
  });
  const lane = readFileSync(heapLog, "utf8").trim().split("\n").map(Number);
  const at = (heaps: number[], share: number): number =>
    (heaps[Math.floor(share * (heaps.length - 1))] as number) / 1e6;
  const [early = 0, late = 0] = [0.25, 1].map((share) => at(main, share) + at(lane, share));
  const label = `Heap after ${figure(games / 4)} and ${figure(games)} games`;
  const value = `${figure(early)} and ${figure(late)} MB`;
  const target = { text: "under 1 MB more", met: late < early + 1 };
  report(reportFolder ? `${label}, with a report` : label, value, target);
}

try {
  await watchMemory(isLongRun ? 400_000 : 40_000);
  await watchMemory(isLongRun ? 100_000 : 20_000, join(folder, "report"));
  await compareRoundTrips("moonchess");
  await compareRoundTrips("battleship");
} finally {
  rmSync(folder, { recursive: true });
}
