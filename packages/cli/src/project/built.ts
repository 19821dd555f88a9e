// The layout of a build, which `serve` reads without loading Vite.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "../terminal/exit";

/** The folder in a build that holds each game as one module, for a server. */
export const RULES = "games-rules";

export const isBuild = (folder: string): boolean => existsSync(join(folder, RULES));

/** The modules of a build's games. */
export function rulesIn(folder: string): string[] {
  const names = readdirSync(join(folder, RULES)).filter((name) => /^game-\d+\.mjs$/.test(name));
  return names.sort().map((name) => join(folder, RULES, name));
}

/** An empty folder that ends with the process. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "games-"));
  onExit(() => rmSync(folder, { recursive: true, force: true }));
  // That one is its owner's alone, and so would a copy of it be, which a web server could not read.
  mkdirSync(join(folder, "files"));
  return join(folder, "files");
}
