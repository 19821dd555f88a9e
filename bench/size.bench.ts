// What each engine and board adds to a page, and what importing its package costs.
import { execFileSync } from "node:child_process";
import { bundle, engineProgram, GAMES, LARGEST_BUNDLE } from "./lib/bundle";
import { median } from "./lib/measure";
import { figure, report } from "./lib/report";

const LARGEST_PACKAGE = 40_000;
const LARGEST_BOARD = 25_000;

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

function importTime(game: string): number {
  const script = `await import("@games/core");
    const start = performance.now();
    await import("@games/${game}");
    process.stdout.write(String(performance.now() - start));`;
  const args = ["--input-type=module", "--eval", script];
  return Number(execFileSync(process.execPath, args, { cwd: import.meta.dirname }));
}

for (const game of GAMES) {
  const { gzipped } = bundle(engineProgram(game));
  const target = { text: `at most ${kilobytes(LARGEST_BUNDLE)}`, met: gzipped <= LARGEST_BUNDLE };
  report(`${game}: core and the ruleset, minified and gzipped`, kilobytes(gzipped), target);
  const whole = bundle(`export * from "@games/${game}";`, true, ["@games/core"]).gzipped;
  report(`${game}: the whole package, without core`, kilobytes(whole), {
    text: `at most ${kilobytes(LARGEST_PACKAGE)}`,
    met: whole <= LARGEST_PACKAGE,
  });
  const board = bundle(`export * from "@games/boards/${game}";`).gzipped;
  report(`${game}: the board, with all that it imports`, kilobytes(board), {
    text: `at most ${kilobytes(LARGEST_BOARD)}`,
    met: board <= LARGEST_BOARD,
  });
  const times = Array.from({ length: 7 }, () => importTime(game));
  report(`${game}: importing the package`, `${figure(median(times))} ms`);
}
