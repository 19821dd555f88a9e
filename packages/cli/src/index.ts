/// <reference types="node" />
/**
 * The `games` command, for any games. Start with {@link runCommand}.
 *
 * @module @games/cli
 */
import type { GameDefinition, GameTypes, Ruleset } from "@games/core";
import { toGame } from "@games/core/internal";
import { loaderOf, openCatalog } from "./catalog";
import { main } from "./program";
import { runToExit } from "./terminal/exit";
import { reserveOutput } from "./terminal/output";

/** What {@link runCommand} offers. */
export interface CommandSettings {
  /** A JavaScript module whose default export comes from {@link defineCatalog}. Each thread loads it. */
  readonly catalog?: URL;
  /** The folder of a built site, for `serve`. */
  readonly site?: URL;
  /** What `--version` prints. By default, this package's. */
  readonly version?: string;
}

/** Runs the command on the process's arguments. It takes over its output and signals, and ends it. */
export async function runCommand(settings: CommandSettings = {}): Promise<void> {
  const { catalog = new URL("no-games.js", import.meta.url), site, version } = settings;
  reserveOutput();
  await runToExit(async () =>
    main(process.argv.slice(2), { ...(await openCatalog(catalog.href)), site }, version),
  );
}

/** Lists a command's games, in the order of its menu. It gives what threads load them with. */
export function defineCatalog(
  games: readonly (GameDefinition<GameTypes> | Ruleset<GameTypes>)[],
): (name: string) => Promise<unknown> {
  return loaderOf(games.map((game) => ({ game: toGame(game) })));
}
