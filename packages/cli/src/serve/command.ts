import { type Command, InvalidArgumentError } from "commander";
import { addCommand, fileName, wholeNumber } from "../arguments";
import type { Catalog } from "../catalog";

export const BOARD_FLAG = [
  "--board <module>",
  "the path of a module that exports the game's board (default: the plain screen)",
  fileName,
] as const;

export const STORE_FLAG = [
  "--store <file|url>",
  "a SQLite file, or a postgres:// URL (default: matches.db in the data folder)",
  fileName,
] as const;

export function addServe(program: Command, catalog: Catalog): void {
  addCommand(program, "serve", "Host the site and online play, for our games and your own", [
    "serve",
    "serve ./my-game.ts --host 0.0.0.0 --port 8080",
    "serve game.ts --board board.tsx",
    "serve dist",
    "serve --store postgres://games@db.example.com/games",
  ])
    .argument("[modules...]", "paths of modules that export a game, or the folder of a build")
    .option(...BOARD_FLAG)
    .option("--only", "host these games without ours, as a board or a build does")
    .option("--port <n>", "the port, or 0 for any free one (default: 8080, if it is free)", port)
    .option("--host <address>", "where to listen; 0.0.0.0 lets others in", host, "127.0.0.1")
    .option(...STORE_FLAG)
    .option("--origin <urls...>", "other sites whose pages may connect")
    .option("--proxies <n>", "how many proxies in front add to X-Forwarded-For", wholeNumber)
    .action(async (modules, flags) => (await import("./serve")).serve(catalog, modules, flags));
}

export function port(text: string): number {
  const number = wholeNumber(text);
  if (number < 0 || number > 65_535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return number;
}

/** An empty one, most often an unset shell variable, would let the whole network in. */
function host(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must be an address.");
  return text.trim();
}
