import { randomBytes } from "node:crypto";
import { GameError } from "@games/core";
import { FileError, isBotFile, isPolicyFile } from "@games/system";
import { planLaunches } from "./bots/launches";
import { limitOutput } from "./bots/limit-output";
import { ContestError, cannotLoad, needsTrust } from "./errors";
import { fixSource, type Source } from "./load";
import { ContestFolder, makeFolder } from "./report/folder";
import { recordKeeper } from "./report/records";
import { type Terms, termsOf, wasNoted } from "./report/terms";
import { writeReport } from "./report/write-report";
import { Scoreboard } from "./results/scoreboard";
import { Sprt } from "./results/sprt";
import { type Fixture, scheduleOf } from "./schedule/schedule";
import { type Plan, readPlan } from "./settings";
import type { ContestResults, ContestSettings } from "./types";
import { Dispatcher } from "./workers/dispatcher";
import {
  type Assignment,
  type Job,
  type PlayedGame,
  SEATING,
  type StartFailure,
} from "./workers/job";

/** A shorter seed can be guessed, and keeps the first generator. */
const LONG_SEED = 32;

/** By name, why a bot cannot start. */
type Broken = ReadonlyMap<string, StartFailure | null | undefined>;

/**
 * Plays a contest and ranks the bots. The game's own bots play in threads, and every other in a
 * process of its own, confined unless you trust it. A bot's fault costs it that game, and nothing more.
 *
 * @throws A `bad-options` `GameError` for a wrong setting, and a {@link ContestError} for a game, a
 * bot or a folder that cannot be used.
 *
 * @example
 * ```ts
 * import { runContest } from "@games/arena";
 *
 * const game = import.meta.resolve("@games/battleship");
 * const { standings } = await runContest({ game, bots: ["easy", "hard"], games: 20 });
 * console.log(standings.map(({ name }) => name)); // => [ 'hard', 'easy' ]
 * ```
 */
export async function runContest(settings: ContestSettings): Promise<ContestResults> {
  let folder: ContestFolder | undefined;
  let dispatcher: Dispatcher | undefined;
  try {
    const plan = readPlan(settings);
    folder = plan.report === undefined ? undefined : new ContestFolder(plan.report, plan);
    const seed = plan.seed ?? folder?.earlier?.seed ?? randomBytes(LONG_SEED / 2).toString("hex");
    const job = jobOf(plan, seed, folder?.earlier);
    const hear = limitOutput((name, text) => {
      folder?.keepOutput(name, text);
      plan.onOutput?.(name, text);
    });
    dispatcher = new Dispatcher(job, plan.only.value === undefined ? plan.workers : 1, hear);
    return await playContest({ ...plan, seed }, job, dispatcher, folder);
  } catch (error) {
    throw error instanceof FileError ? new ContestError(error.message) : error;
  } finally {
    await dispatcher?.close();
    folder?.close();
  }
}

/** Fixes the game and the bots as they are now. */
function jobOf(plan: Plan, seed: string, earlier: Terms | undefined): Job {
  const { entrants, names, options, moveTime, startTime, retries, loader, report, save } = plan;
  const source = fixGame(plan);
  const files = entrants.filter((entrant) => isBotFile(entrant.source));
  const launches = planLaunches(files, plan, {
    game: source,
    outputs: [report ?? [], save ?? []].flat(),
    // What has come since may be a transcript with the seed in it.
    isKept: (name, path) => wasNoted(earlier, names.indexOf(name), path),
  });
  return {
    ...{ source, launches, entrants, options, moveTime, startTime, retries, loader },
    format: seed.length < LONG_SEED || earlier?.format === 1 ? 2 : undefined,
    keepsRecords: save !== undefined || plan.onGame !== undefined,
    drawsReplays: report !== undefined,
  };
}

async function playContest(
  plan: Plan & { seed: string },
  job: Job,
  dispatcher: Dispatcher,
  folder: ContestFolder | undefined,
): Promise<ContestResults> {
  const { names, seed, save, signal, onGame, onProgress } = plan;
  const facts = await dispatcher.run("load");
  const sides = new Set(facts.sides).size;
  if (plan.sprt && sides !== 2) {
    const message = `sprt needs a game of two seats or two teams, not ${sides}.`;
    throw new GameError("bad-options", message, { path: "sprt" });
  }
  const format = folder?.earlier?.format;
  // A contest of format 1 began without this rule, and cannot change its seed now.
  if (facts.mayHaveSecrets && format !== 1) refuseKnownSeeds(plan, job);
  const schedule = scheduleOf(names, { ...plan, sides: facts.sides, format });
  const only = plan.only.value === undefined ? undefined : plan.only.integer(1, schedule.size);
  const fixtures = only ? [schedule.fixture(only)].values() : schedule.fixtures();
  const planned = only ? 1 : schedule.size;
  const keepRecord = save === undefined ? undefined : recordKeeper(save, plan, schedule);

  const board = new Scoreboard(names);
  const sprt = plan.sprt && new Sprt(plan.sprt, plan.duplicate);
  const count = (game: PlayedGame): void => {
    board.add(game);
    sprt?.add(game, game.names.indexOf(names[0] as string));
  };
  const isFinished = (): boolean => board.games === planned || !!sprt?.result.accepted;
  folder?.begin(termsOf(plan, job, facts));
  for await (const game of folder?.games(fixtures) ?? []) count(game);

  const play = async (): Promise<void> => {
    // Before any bot starts, as a sandbox may have to cover the folder.
    if (save !== undefined) makeFolder(save);
    const broken = await checkBots(plan, job, dispatcher);
    onProgress?.(board.games, planned);
    await dispatcher.play(assign(fixtures, broken), ({ record, ...game }) => {
      // The record first: a game that the journal holds is never played again.
      if (record) keepRecord?.(game, record);
      folder?.keepGame(game);
      count(game);
      const { number, seed, names, outcome, steps, forfeits } = game;
      if (record) onGame?.({ number, seed, names, outcome, steps, forfeits }, record);
      onProgress?.(board.games, planned);
      return !isFinished() && !signal?.aborted;
    });
  };
  if (!isFinished() && !signal?.aborted) await untilAborted(play, signal);
  await dispatcher.close();

  const results = {
    game: facts.id,
    seed,
    options: facts.options,
    games: board.games,
    standings: board.standings(),
    firstForfeits: board.firstForfeits(),
    ...(!isFinished() && { planned }),
    ...(sprt && { sprt: sprt.result }),
  };
  if (folder) await writeReport({ folder, facts, results, board });
  return results;
}

function untilAborted(work: () => Promise<void>, signal: Plan["signal"]): Promise<void> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve();
    signal?.addEventListener("abort", stop);
    work()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", stop));
  });
}

function fixGame(plan: Plan): Source {
  try {
    return fixSource(plan.game, plan);
  } catch (error) {
    throw cannotLoad(plan.game, error);
  }
}

/** A bot that knows a game's seed knows all its secrets. */
function refuseKnownSeeds({ seed, trust, duplicate }: Plan & { seed: string }, job: Job): void {
  if (trust || job.launches.every(({ source }) => isPolicyFile(source))) return;
  if (seed.length < LONG_SEED) {
    const why = "seed is so short that a bot could guess it, and know every secret.";
    throw needsTrust("seed", `${why} Leave it out, or give ${LONG_SEED} random characters.`);
  }
  const why = "duplicate lets a bot remember one game's secrets into the next.";
  if (duplicate) throw needsTrust("duplicate", why);
}

/** Starts each bot from a file. */
async function checkBots({ keepGoing }: Plan, job: Job, dispatcher: Dispatcher): Promise<Broken> {
  const { launches } = job;
  const failures = await Promise.all(launches.map(({ name }) => dispatcher.run("check", name)));
  const causes = failures.flatMap((failure, at) =>
    failure ? `Cannot load ${launches[at]?.source}: ${failure.reason.replace(/\.$/, "")}.` : [],
  );
  if (causes.length > 0 && !keepGoing) throw new ContestError(causes.join(" "));
  return new Map(launches.map(({ name }, at) => [name, failures[at]]));
}

function* assign(fixtures: Iterable<Fixture>, broken: Broken): Generator<Assignment> {
  for (const { number, seed, names } of fixtures) {
    const knownForfeits = names.flatMap((name, seat) => {
      const { reason, output = "" } = broken.get(name) ?? {};
      return reason ? [{ seat, step: SEATING, reason: `could not start: ${reason}`, output }] : [];
    });
    yield { number, seed, names, knownForfeits };
  }
}
