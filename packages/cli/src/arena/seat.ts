import { parse } from "node:path";
import type { BotSettings } from "@games/arena";
import { type SeatedBot, startBot } from "@games/arena/internal";
import type { GameTypes } from "@games/core";
import { isBotFile } from "@games/system";
import type { Catalog } from "../catalog";
import type { Run } from "../play/run";
import { printError } from "../terminal/output";
import { asFailure, startConfined } from "./trust";

/** How often in a turn a bot at the console's table may try again, if it asks. */
const RETRIES = 5;

/** Users' modules are the arena's to load, so that it can hold them to one version. */
export function loadingOf({ url }: Catalog): BotSettings {
  return { loader: url, usesLoader: (source) => !isBotFile(source) };
}

/** Seats a bot of any language at the console's table. */
export async function seatFile(
  { catalog, entry: { game }, flags, file, resumed }: Run,
  path: string,
  options: GameTypes["setup"],
): Promise<SeatedBot<GameTypes> & { name: string }> {
  let held = "";
  const onOutput = (name: string, text: string): void => {
    if (process.stderr.isTTY) {
      // It would spoil the board, so it waits until that is gone.
      if (held === "") process.once("exit", () => echo(name, held));
      held += text;
    } else echo(name, text);
  };
  const settings = {
    ...loadingOf(catalog),
    startTime: flags.startTime,
    retries: RETRIES,
    onOutput,
  };
  const saves = [file?.path ?? [], resumed ?? []].flat();
  const bot = await startConfined(flags.trust, (trust) =>
    startBot(game, game.rules.parseOptions(options), path, { ...settings, trust }, saves),
  );
  return {
    ...bot,
    name: parse(path).name,
    think: (request, refusalOf) => bot.think(request, refusalOf).catch(asFailure),
  };
}

/** Passes on a bot's standard error. */
export function echo(name: string, text: string): void {
  for (const line of text.split(/\r?\n/)) if (line) printError(`${name}: ${line}`);
}
