import { availableParallelism } from "node:os";
import type { HostedGame } from "@games/client";
import { GameError, type GameTypes, isGameError } from "@games/core";
import { copyJson, toGame } from "@games/core/internal";
import { fixModule, Interrupted, ThreadPool } from "@games/system";
import type { BotRequest } from "@games/table";
import { GameFailure, messageOf, refused, StoreFailure } from "../errors";
import type { Limits } from "../limits";
import { GameJobs } from "./game-jobs";
import type { CheckedSetup } from "./jobs";
import { type Runner, Stalled, Thread } from "./thread";

/** How long one match may hold up the thread that it shares, before it is moved out. */
const SHARED_TIMEOUT = 300;
const SLOW_THREADS = 4;
const CHECK_THREADS = 2;
const MOST_WAITING_CHECKS = 200;

/** A hosted game, and where its code runs. */
export interface Game {
  readonly about: HostedGame;
  /** Where to keep a table. Matches that have been slow are kept apart from the rest. */
  runner(isSlow: boolean): Runner;
  /** Checks a new match's options and clock. */
  checkSetup(setup: { options: unknown; clock: unknown }): Promise<CheckedSetup>;
  think(request: BotRequest<GameTypes>): Promise<string>;
  stopIdleThreads(): void;
  stop(): Promise<void>;
}

/** Loads a module's game in workers, or else takes a definition to run in this thread. */
export function loadGame(
  given: unknown,
  loader: string | undefined,
  limits: Limits,
): Promise<Game> {
  const isModule = typeof given === "string" || given instanceof URL;
  return isModule ? loadInWorkers(String(given), loader, limits) : loadHere(given);
}

async function loadInWorkers(
  name: string,
  loader: string | undefined,
  limits: Limits,
): Promise<Game> {
  // Threads start late and start again, and all must run the same rules.
  const source = { module: loader ? name : fixModule(name), loader };
  let isClosed = false;
  const poolOf = (size: number, timeout: number): ThreadPool<Thread> =>
    new ThreadPool(size, () => {
      // Not an interruption, which would be tried again and then blamed on the game.
      if (isClosed) throw new StoreFailure("The server is closing.", false);
      return new Thread(source, timeout);
    });
  const shared = poolOf(1, SHARED_TIMEOUT);
  const slow = poolOf(SLOW_THREADS, limits.stepTime);
  const checks = poolOf(CHECK_THREADS, limits.optionsTime);
  const bots = poolOf(Math.max(2, availableParallelism() - 1), limits.botTime);
  const stop = async (): Promise<void> => {
    isClosed = true;
    await Promise.all([shared, slow, checks, bots].map((pool) => pool.stop()));
  };

  /** What a client has no say in is tried in the shared thread, which is already running. */
  async function sharedOr<Result>(
    fallback: ThreadPool<Thread>,
    work: (runner: Runner) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await work(shared.pick());
    } catch (error) {
      if (error instanceof Stalled || error instanceof Interrupted) return fallback.run(work);
      throw error;
    }
  }

  try {
    return {
      about: await sharedOr(slow, (runner) => runner.run("describe", null)),
      runner: (isSlow) => (isSlow ? slow : shared).pick(),
      async checkSetup(setup): Promise<CheckedSetup> {
        const json = toJson(setup);
        if (checks.backlog >= MOST_WAITING_CHECKS) throw refused("too-fast");
        const work = (runner: Runner): Promise<CheckedSetup> => runner.run("checkSetup", json);
        try {
          return await (setup.options === undefined ? sharedOr(checks, work) : checks.run(work));
        } catch (error) {
          if (!(error instanceof Stalled)) throw error;
          const message = `The options are too costly: the server gives them ${limits.optionsTime} ms.`;
          throw new GameError("bad-options", message, { fault: "too-costly" });
        }
      },
      think: (request) => bots.run((thread) => thread.run("think", request)),
      stopIdleThreads(): void {
        for (const pool of [slow, checks, bots]) pool.stopIdle();
      },
      stop,
    };
  } catch (error) {
    await stop();
    const cause = messageOf(error);
    throw new Error(cause.startsWith("Cannot load") ? cause : `Cannot load ${name}: ${cause}`);
  }
}

async function loadHere(given: unknown): Promise<Game> {
  const jobs = new GameJobs(toGame(given));
  const runner: Runner = {
    isStopped: false,
    async run(name, job): Promise<never> {
      try {
        // As between threads, so that a game behaves the same in both places.
        return jobs[name](copyJson(job, "A job") as never) as never;
      } catch (error) {
        throw isGameError(error) ? error : new GameFailure(messageOf(Object(error).stack ?? error));
      }
    },
  };
  return {
    // A bot that thought in this thread would hold up every match.
    about: { ...jobs.describe(null), bots: [] },
    runner: () => runner,
    checkSetup: async (setup) => runner.run("checkSetup", toJson(setup)),
    think: () => Promise.reject(new Interrupted()),
    stopIdleThreads(): void {},
    async stop(): Promise<void> {},
  };
}

function toJson(setup: object): string {
  try {
    return JSON.stringify(setup);
  } catch {
    throw new GameError("bad-options", "The options are nested too deeply.");
  }
}
