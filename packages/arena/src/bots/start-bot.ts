import { parse } from "node:path";
import type { GameDefinition, GameTypes, Seat } from "@games/core";
import type { BotRequest, Observation } from "@games/table";
import { ContestError, Fault } from "../errors";
import { LONGEST_TIME, readBotRules } from "../settings";
import type { BotSettings } from "../types";
import { type Launch, planLaunches } from "./launches";
import { limitOutput } from "./limit-output";
import { ProcessBot } from "./process-bot";

type RefusalOf = (action: string) => string | undefined;

/** A bot in a process of its own, for one seat of a `Host`. */
export interface SeatedBot<T extends GameTypes> {
  /**
   * Serves as the host's `think`. After a fault it rejects with a {@link ContestError}, and the next
   * call starts a new process. To the bot, a takeback is a new game that starts in the middle.
   *
   * @param refusalOf - Why the rules would refuse an action, for a bot that asks to try again.
   */
  think(request: BotRequest<T>, refusalOf?: RefusalOf): Promise<T["action"]>;
  /** Tells the bot how the game ended, from its seat's observation. Before the end it does nothing. */
  end(observation: Observation<T>): void;
  /** Ends the process. */
  close(): Promise<void>;
}

/**
 * Starts a bot in any language, and resolves once it is ready to take a seat. Unless the settings
 * give a `moveTime`, it may think as long as it likes. It is confined as in a contest.
 *
 * @param path - A `.py`, `.java` or `.jar` file, a module that exports a factory, or an executable.
 * @param outputs - The files that hold this game's record, which the bot must not see.
 * @throws A {@link ContestError} if the bot cannot start, and a `bad-options` `GameError` if it is
 * not trusted and cannot be confined.
 */
export async function startBot<T extends GameTypes>(
  game: GameDefinition<T>,
  options: T["options"],
  path: string,
  settings: BotSettings = {},
  outputs: readonly string[] = [],
): Promise<SeatedBot<T>> {
  const onOutput = limitOutput((name, text) => settings.onOutput?.(name, text));
  const rules = readBotRules(settings, LONGEST_TIME);
  const [launch] = planLaunches([{ name: parse(path).name, source: path }], rules, { outputs });
  const bot = new ProcessBot(launch as Launch, { ...rules, game, onOutput });
  const blame = (prefix: string, error: unknown): unknown =>
    error instanceof Fault
      ? new ContestError(`${prefix} ${error.message.replace(/\.?$/, ".")}`)
      : error;
  await bot.launch().catch((error: unknown) => {
    throw blame(`Cannot load ${path}:`, error);
  });

  /** The last turn that the bot answered in the game that it is in. */
  let last: { seed: string; step: number } | null = null;
  let isClosed = false;
  // A host may ask again before the last answer has come, after a takeback say.
  let queue: Promise<unknown> = Promise.resolve();
  const answer = async (
    { seed, observation }: BotRequest<T>,
    refusalOf?: RefusalOf,
  ): Promise<T["action"]> => {
    const { seat, names, step } = observation;
    const goesOn = last?.seed === seed && last.step < step;
    last = null;
    try {
      if (isClosed) throw new Fault("was stopped");
      if (!goesOn) await bot.begin({ seat: seat as Seat, seed, names, options });
      // The host keeps the time, and judges the last answer itself.
      const action = await bot.choose(observation, undefined, (given, _, mayRetry) =>
        mayRetry ? refusalOf?.(given) : undefined,
      );
      last = { seed, step };
      return action;
    } catch (error) {
      throw blame(path, error);
    }
  };
  return {
    think(request, refusalOf): Promise<T["action"]> {
      const action = queue.then(() => answer(request, refusalOf));
      queue = action.catch(() => {});
      return action;
    },
    end(observation): void {
      if (!last || !observation.outcome) return;
      last = null;
      bot.end(observation);
    },
    close(): Promise<void> {
      isClosed = true;
      return bot.stop();
    },
  };
}
