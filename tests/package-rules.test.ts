// The linter's rules for packages can fail. They are tried in a copy of its settings.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";

const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
const copy = mkdtempSync(join(tmpdir(), "games-lint-"));
afterAll(() => rmSync(copy, { recursive: true }));
for (const file of ["biome.json", "scripts/package-rules.grit", "packages/catch/package.json"]) {
  cpSync(new URL(`../${file}`, import.meta.url), join(copy, file));
}

function lint(name, code) {
  const file = join(copy, "packages", name, "src/sample.ts");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, code);
  const args = [biome, "lint", "--vcs-enabled=false", "--colors=off", file];
  return spawnSync(process.execPath, args, { cwd: copy, encoding: "utf8" });
}

test("a game may import core", () => {
  expect(lint("catch", 'export { Session } from "@games/core";').status).toBe(0);
});

test.each([
  ["catch", 'console.log("hello");', "noConsole"],
  ["catch", "export const roll = Math.random();", "Take chance from an Rng"],
  ["catch", "export const { random } = Math;", "Take chance from an Rng"],
  ["catch", "export const roll = globalThis.Math.random();", "Math.random cannot hide"],
  ["catch", 'export * from "@games/moonchess";', "imports only @games/core"],
  ["catch", 'export * from "../../../apps/console/src/catalog";', "imports only @games/core"],
  ["catch", 'export * from "node:fs";', "noNodejsModules"],
  ["catch", "export class Worm { static count = 0; length = 5; }", "no static members"],
  ["catch", "let games = 0; export const count = (): number => games++;", "no mutable module"],
  ["table", 'export * from "@games/catch";', "import only @games/core"],
  ["table", "let games = 0; export const count = (): number => games++;", "no mutable module"],
  ["client", 'export * from "node:fs";', "noNodejsModules"],
  ["server", 'export * from "@games/catch";', "name no game"],
  ["cli", 'export * from "@games/catch";', "names no game"],
  ["core", 'export * from "@games/catch";', "Core imports nothing"],
])("%s may not have: %s", (name, code, reason) => {
  const { status, stderr } = lint(name, code);
  expect(stderr).toContain(reason);
  expect(status).toBe(1);
});
