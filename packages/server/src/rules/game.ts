import { availableParallelism } from "node:os";
import type { HostedGame } from "@games/client";
import { GameError, type GameTypes, isGameError } from "@games/core";
import { copyJson, toGame } from "@games/core/internal";
import { fixModule, Interrupted, ThreadPool } from "@games/system";
import type { BotRequest } from "@games/table";
import { GameFailure, messageOf, refused, StoreFailure, stackOf } from "../errors";
import type { Limits } from "../limits";
import type { ServerSettings } from "../types";
import { GameJobs } from "./game-jobs";
import type { CheckedSetup } from "./jobs";
import { type Runner, Stalled, Thread } from "./thread";

/** How long one match may hold up the thread that it shares, before it is moved out. */
const SHARED_TIMEOUT = 300;
const SLOW_THREADS = 4;
const CHECK_THREADS = 2;
const MOST_WAITING_CHECKS = 200;
export const MOST_INTERRUPTIONS = 20;

type Work<Result> = (runner: Runner) => Promise<Result>;

/** A hosted game, and where its code runs. */
export interface Game {
  readonly about: HostedGame;
  /** Where to keep a table. Matches that have been slow are kept apart from the rest. */
  runner(isSlow: boolean): Runner;
  /** Checks a new match's options and clock. */
  checkSetup(options: unknown, clock?: unknown): Promise<CheckedSetup>;
  think(request: BotRequest<GameTypes>): Promise<string>;
  stopIdleThreads(): void;
  stop(): Promise<void>;
}

/** Loads each module's game in workers, and takes each definition to run in this thread. */
export async function loadGames(given: ServerSettings, limits: Limits): Promise<Map<string, Game>> {
  const loading = given.games.map((game) =>
    typeof game === "string" || game instanceof URL
      ? loadInWorkers(`${game}`, given.loader?.toString(), limits)
      : loadHere(game),
  );
  const results = await Promise.allSettled(loading);
  const games = new Map<string, Game>();
  try {
    for (const result of results) {
      if (result.status === "rejected") throw result.reason;
      const { id } = result.value.about;
      if (games.has(id)) throw new Error(`Two of the games have the id ${JSON.stringify(id)}.`);
      games.set(id, result.value);
    }
    return games;
  } catch (error) {
    await stopGames(results.flatMap((result) => ("value" in result ? result.value : [])));
    throw error;
  }
}

export async function stopGames(games: Iterable<Game>): Promise<void> {
  await Promise.all(Array.from(games, (game) => game.stop()));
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
  const sharedOr = <Result>(pool: ThreadPool<Thread>, work: Work<Result>): Promise<Result> =>
    work(shared.pick()).catch((error: unknown) => {
      if (error instanceof Stalled || error instanceof Interrupted) return runIn(pool, work);
      throw error;
    });

  try {
    return {
      about: await sharedOr(slow, (runner) => runner.run("describe", null)),
      runner: (isSlow) => (isSlow ? slow : shared).pick(),
      async checkSetup(options, clock): Promise<CheckedSetup> {
        const json = toJson({ options, clock });
        if (checks.backlog >= MOST_WAITING_CHECKS) throw refused("too-fast");
        const work: Work<CheckedSetup> = (runner) => runner.run("checkSetup", json);
        try {
          return await (options === undefined ? sharedOr(checks, work) : runIn(checks, work));
        } catch (error) {
          if (!(error instanceof Stalled)) throw error;
          const message = `The options are too costly: the server gives them ${limits.optionsTime} ms.`;
          throw new GameError("bad-options", message, { fault: "too-costly" });
        }
      },
      think: (request) => runIn(bots, (thread) => thread.run("think", request)),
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

/** A thread may be lost to what an earlier job left behind, and then another is tried. */
async function runIn<Result>(pool: ThreadPool<Thread>, work: Work<Result>): Promise<Result> {
  for (let attempt = 0; attempt < MOST_INTERRUPTIONS; attempt++) {
    try {
      return await pool.run(work);
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
    }
  }
  throw new GameFailure("Its thread was stopped again and again.");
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
        throw isGameError(error) ? error : new GameFailure(stackOf(error));
      }
    },
  };
  return {
    // A bot that thought in this thread would hold up every match.
    about: { ...jobs.describe(null), bots: [] },
    runner: () => runner,
    checkSetup: async (options, clock) => runner.run("checkSetup", toJson({ options, clock })),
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
