// Runs every benchmark in this folder, or those whose names start with an argument.
// With --long, it takes larger samples, and leaves nothing out.
// Each gets its own process, so that one's warm-up and garbage cannot colour another's figures.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

const SUFFIX = ".bench.ts";
/** These take minutes at any useful size, so they run only by name or with --long. */
const LONG_ONLY = [
  "online",
  "mcts-hearts",
  "mcts-liars-dice",
  "moonchess-errors",
  "moonchess-match",
];
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const isLong = process.argv.includes("--long");
const wanted = process.argv.slice(2).filter((argument) => argument !== "--long");
const unknown = wanted.find((prefix) => !all.some((name) => name.startsWith(prefix)));
if (unknown !== undefined) {
  console.error(`No benchmark starts with "${unknown}". There are: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
const chosen = all.filter((name) =>
  wanted.length > 0
    ? wanted.some((prefix) => name.startsWith(prefix))
    : isLong || !LONG_ONLY.includes(name),
);
const env = { ...process.env, ...(isLong && { BENCH_LONG: "1" }) };
const failed: string[] = [];
for (const name of chosen) {
  console.log(`\n## ${name}`);
  const file = join(import.meta.dirname, name + SUFFIX);
  const flags = [...process.execArgv, "--expose-gc"];
  const start = performance.now();
  if (spawnSync(process.execPath, [...flags, file], { stdio: "inherit", env }).status !== 0) {
    failed.push(name);
  }
  console.log(`(${Math.round((performance.now() - start) / 1000)} s)`);
}
if (failed.length > 0) {
  console.error(`\nFailed, or missed a target: ${failed.join(", ")}.`);
  process.exitCode = 1;
}
