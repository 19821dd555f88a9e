import { basename, resolve } from "node:path";
import type { GameTypes } from "@games/core";
import { isBotFile, isPolicyFile } from "@games/system";
import { type BotRequest, createBotRunner, type Observation } from "@games/table";
import { botsOfEntry } from "../entry";
import { Failure, pickName } from "../errors";
import { readJsonFile } from "../files/json-files";
import { inThread, WORKER } from "../threads";
import type { think } from "../worker";
import { HUMAN } from "./lineup";
import type { Run } from "./run";

/** Whatever takes a seat that no person holds. */
export interface SeatedBot {
  /** Shown beside the seat's name. */
  readonly name: string;
  /** It must not block this thread. The signal aborts when the game ends or is left. */
  think(
    request: BotRequest<GameTypes>,
    refusalOf: (action: string) => string | undefined,
    signal: AbortSignal,
  ): string | Promise<string>;
  /** Gets its seat's last observation, just before `close`. */
  end?(observation: Observation<GameTypes>): void;
  /** Called once, when the game ends or is left. */
  close?(): void;
}

/** The one place where a seat's `--pN` becomes a bot, or else a `Failure`. A person is `null`. */
export async function seatBot(
  run: Run,
  who: string,
  options: GameTypes["setup"],
): Promise<SeatedBot | null> {
  const { catalog, entry } = run;
  const { game, module, absentBots = {} } = entry;
  if (isPolicyFile(who)) {
    const { createPolicyBot, loadPolicy } = await import("@games/solver");
    const policy = readJsonFile(who, (json) => loadPolicy(game.rules, json, { options }));
    // A move is only a look-up, so it needs no thread.
    const name = basename(who);
    return { name, think: createBotRunner({ [name]: () => createPolicyBot(policy) }) };
  }
  if (isBotFile(who)) {
    const { seatFile } = await import("../arena/seat");
    return seatFile(run, who, options);
  }
  const bots = botsOfEntry(entry);
  if (Object.hasOwn(absentBots, who) && !Object.hasOwn(bots, who)) {
    throw new Failure(absentBots[who]);
  }
  const name = pickName("player", who, [HUMAN, ...Object.keys(bots)]);
  if (name === HUMAN) return null;
  const source = { catalog: catalog.url, game: module ? resolve(module) : game.rules.id };
  // A thread has only the modules that were loaded before it started, so each game gets its own.
  return {
    name,
    think: (request, _, signal) =>
      inThread<typeof think>(WORKER, "think", [source, request], signal, source.game),
  };
}
