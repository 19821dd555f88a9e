import { basename, resolve } from "node:path";
import type { GameTypes } from "@games/core";
import { type BotRequest, botsOf, type Observation } from "@games/table";
import { Failure, pickName } from "../errors";
import { isPolicyFile, seatPolicy } from "../solve/policy-seat";
import { askBot } from "../threads";
import type { Playable } from "./game-entry";
import { HUMAN } from "./seating";

/** Whatever takes a seat that no person holds. */
export interface SeatedBot {
  /** Shown beside the seat's name. */
  readonly name: string;
  /** It must not block this thread. The signal aborts when the game ends or is left. */
  think(request: BotRequest<GameTypes>, signal: AbortSignal): string | Promise<string>;
  /** Gets its seat's last observation, just before `close`. */
  end?(observation: Observation<GameTypes>): void;
  /** Called once, when the game ends or is left. */
  close?(): void;
}

/**
 * The one place where a seat's `--pN` becomes a player. A person is `null`.
 *
 * @throws A `Failure`, before the game starts.
 */
export async function playerOf(
  who: string,
  { game, module, absentBots = {} }: Playable,
  options: GameTypes["setup"],
): Promise<SeatedBot | null> {
  if (isPolicyFile(who)) {
    return { name: basename(who), think: seatPolicy(who, game.rules, options) };
  }
  // The arena's `isBotFile`, which is not imported because the arena is slow to load.
  if (/[\\/]|\.\w+$/.test(who)) return (await import("../arena/seat")).seatFile(game.rules, who);
  const bots = module ? botsOf(game) : (game.bots ?? {});
  if (Object.hasOwn(absentBots, who) && !Object.hasOwn(bots, who)) {
    throw new Failure(absentBots[who]);
  }
  const name = pickName("player", who, [HUMAN, ...Object.keys(bots)]);
  if (name === HUMAN) return null;
  const source = module ? { module: resolve(module) } : { id: game.rules.id };
  return { name, think: (request, signal) => askBot(source, request, signal) };
}
