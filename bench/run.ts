// Runs every benchmark in this folder, or those whose names start with an argument.
// Each gets its own process, so that one's warm-up and garbage cannot colour another's figures.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

const SUFFIX = ".bench.ts";
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const wanted = process.argv.slice(2);
const unknown = wanted.find((prefix) => !all.some((name) => name.startsWith(prefix)));
if (unknown !== undefined) {
  console.error(`No benchmark starts with "${unknown}". There are: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of all) {
  if (wanted.length > 0 && !wanted.some((prefix) => name.startsWith(prefix))) continue;
  console.log(`\n## ${name}`);
  const file = join(import.meta.dirname, name + SUFFIX);
  const flags = [...process.execArgv, "--expose-gc"];
  if (spawnSync(process.execPath, [...flags, file], { stdio: "inherit" }).status !== 0) {
    process.exitCode = 1;
  }
}
