// The packages' tests that run in process, but for those tagged slow. They need no build.
import { spawnSync } from "node:child_process";
import { install, root } from "./setup.js";

/** These need a build, start a thread or a process in each test, or solve tables as they load. */
const SLOW_FILES = [
  "packages/arena/src/{contest,moves,bots/*,report/report,sandbox/*}.test.ts",
  "packages/cli/src/{index,plain/{plain,moves},store/store}.test.ts",
  "packages/moonchess/src/tables/*.test.ts",
  "packages/server/src/crashes.test.ts",
];

install();
const flags = [
  ...SLOW_FILES.map((files) => `--exclude=${files}`),
  "--tags-filter=not slow",
  "--typecheck.enabled=false",
  "--maxWorkers=100%",
];
const filters = process.argv.length > 2 ? process.argv.slice(2) : ["packages/"];
const words = ["node_modules/vitest/vitest.mjs", "run", ...flags, ...filters];
process.exitCode = spawnSync(process.execPath, words, { cwd: root, stdio: "inherit" }).status ?? 1;
