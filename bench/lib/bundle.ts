import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

export const GAMES = ["battleship", "catch", "moonchess", "quidditch"] as const;

/** The most that core and one ruleset may weigh, minified and gzipped. */
export const LARGEST_BUNDLE = 12_000;

/** All of core that playing, saving and resuming a game takes, and one ruleset. */
export function engineProgram(game: string): string {
  return `export { createRng, isGameError, play, replay, Session } from "@games/core";
    export { ${game}Rules } from "@games/${game}";`;
}

/** A program bundled from the built packages, as a site's build would. */
export function bundle(
  program: string,
  minify = true,
  external: string[] = [],
): { code: string; gzipped: number } {
  const { outputFiles } = buildSync({
    stdin: { contents: program, resolveDir: import.meta.dirname },
    bundle: true,
    minify,
    external,
    format: "esm",
    target: "es2022",
    write: false,
  });
  const code = outputFiles[0]?.text ?? "";
  return { code, gzipped: gzipSync(code, { level: 9 }).length };
}
