// The packages' tests that run in the test's own process. They read the source, so nothing is built.
import { pnpm, runQuietly } from "./setup.js";

/** Every test in these files starts a thread or a process. Elsewhere, such a test is tagged. */
const SLOW_FILES = [
  "packages/arena/src/{contest,bots/*,report/report}.test.ts",
  "packages/server/src/crashes.test.ts",
];

runQuietly(["install", "--frozen-lockfile", "--ignore-scripts", "--prod=false"]);
const flags = [
  ...SLOW_FILES.map((files) => `--exclude=${files}`),
  "--tags-filter=not slow",
  "--typecheck.enabled=false",
];
const filters = process.argv.length > 2 ? process.argv.slice(2) : ["packages/"];
process.exitCode = pnpm(["exec", "vitest", "run", ...flags, ...filters], "inherit").status ?? 1;
