import { randomBytes } from "node:crypto";
import { GameError } from "@games/core";
import { FileError } from "@games/system";
import { isPolicy } from "./bots/commands";
import { planLaunches } from "./bots/launches";
import { limitOutput } from "./bots/limit-output";
import { ContestError, describeLoadError } from "./errors";
import { fixSource, type Source } from "./load";
import { ContestFolder } from "./report/folder";
import { RecordFolder } from "./report/records";
import { wasNoted } from "./report/terms";
import { writeReport } from "./report/write-report";
import { Scoreboard } from "./results/scoreboard";
import { Sprt } from "./results/sprt";
import { isBotFile } from "./schedule/entrants";
import { type Fixture, Schedule } from "./schedule/schedule";
import { type Plan, readPlan } from "./settings";
import type { ContestResults, ContestSettings } from "./types";
import { Dispatcher } from "./workers/dispatcher";
import {
  type Assignment,
  type Cast,
  type GameFacts,
  type Job,
  type PlayedGame,
  SEATING,
  type StartFailure,
} from "./workers/job";

/** A shorter seed can be guessed, and keeps the first generator. */
const LONG_SEED = 32;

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
  let contest: Contest | undefined;
  try {
    contest = new Contest(readPlan(settings), settings);
    return await contest.run();
  } catch (error) {
    throw error instanceof FileError ? new ContestError(error.message) : error;
  } finally {
    await contest?.close();
  }
}

class Contest {
  readonly #plan: Plan;
  readonly #hooks: Pick<ContestSettings, "signal" | "onGame" | "onProgress" | "onOutput">;
  readonly #names: readonly string[];
  readonly #dispatcher: Dispatcher;
  readonly #board: Scoreboard;
  readonly #sprt: Sprt | undefined;
  readonly #folder: ContestFolder | undefined;
  readonly #cast: Cast;
  readonly #seed: string;

  constructor(plan: Plan, hooks: ContestSettings) {
    const { entrants, options, moveTime, startTime, retries, loader, report } = plan;
    this.#plan = plan;
    this.#hooks = hooks;
    this.#names = entrants.map(({ name }) => name);
    this.#board = new Scoreboard(this.#names);
    this.#sprt = plan.sprt && new Sprt(plan.sprt, plan.duplicate);
    this.#folder = report === undefined ? undefined : new ContestFolder(report, plan.resume);
    const earlier = this.#folder?.earlier;
    this.#seed = plan.seed ?? earlier?.seed ?? randomBytes(LONG_SEED / 2).toString("hex");
    const isWeak = this.#seed.length < LONG_SEED || earlier?.format === 1;

    const game = fixGame(plan);
    const sources = entrants.map(({ source }) => source);
    const launches = planLaunches(sources.filter(isBotFile), plan, {
      game,
      outputs: [report ?? [], plan.save ?? []].flat(),
      // What has come since may be a transcript with the seed in it.
      isKept: (source, path) => wasNoted(earlier, sources.indexOf(source), path),
    });
    this.#cast = { game, launches };
    const job: Job = {
      ...{ game, launches, entrants, options, moveTime, startTime, retries, loader },
      format: isWeak ? 2 : undefined,
      keepsRecords: plan.save !== undefined || hooks.onGame !== undefined,
      drawsReplays: report !== undefined,
    };
    const hear = limitOutput((name, text) => {
      this.#folder?.keepOutput(name, text);
      hooks.onOutput?.(name, text);
    });
    this.#dispatcher = new Dispatcher(job, plan.only.value === undefined ? plan.workers : 1, hear);
  }

  async run(): Promise<ContestResults> {
    const plan = this.#plan;
    const seed = this.#seed;
    const facts = await this.#dispatcher.load();
    const sides = new Set(facts.sides).size;
    if (this.#sprt && sides !== 2) {
      const message = `sprt needs a game of two seats or two teams, not ${sides}.`;
      throw new GameError("bad-options", message, { path: "sprt" });
    }
    const format = this.#folder?.earlier?.format;
    // A contest of format 1 began without this rule, and cannot change its seed now.
    if (facts.mayHaveSecrets && format !== 1) refuseKnownSeeds(plan, seed);
    const terms = { ...plan, sides: facts.sides, seed, format };
    const schedule = new Schedule(this.#names, terms);
    const only = plan.only.value === undefined ? undefined : plan.only.integer(1, schedule.size);
    const fixtures = only ? [schedule.fixture(only)].values() : schedule.fixtures();
    const planned = only ? 1 : schedule.size;

    const records =
      plan.save === undefined
        ? undefined
        : new RecordFolder(plan.save, plan, new Schedule(this.#names, terms), only);
    this.#folder?.begin(plan, this.#cast, facts, seed);
    for await (const game of this.#folder?.games(fixtures) ?? []) this.#count(game);
    const isFinished = (): boolean =>
      this.#board.games === planned || !!this.#sprt?.result.accepted;
    if (!isFinished()) await this.#untilAborted(() => this.#play(fixtures, records, planned));
    await this.#dispatcher.close();

    const results = this.#results(facts, seed, isFinished() ? undefined : planned);
    if (this.#folder) await writeReport(this.#folder, facts, results, this.#board);
    return results;
  }

  async close(): Promise<void> {
    await this.#dispatcher.close();
    this.#folder?.close();
  }

  async #play(
    fixtures: Iterable<Fixture>,
    records: RecordFolder | undefined,
    planned: number,
  ): Promise<void> {
    const { onGame, onProgress, signal } = this.#hooks;
    // Before any bot starts, as a sandbox may have to cover the folder.
    records?.make();
    const broken = await this.#checkBots();
    onProgress?.(this.#board.games, planned);
    await this.#dispatcher.play(assign(fixtures, broken), (played) => {
      const { record, ...game } = played;
      // The record first: a game that the journal holds is never played again.
      if (record) records?.keep(game, record);
      this.#folder?.keepGame(game);
      this.#count(game);
      const { number, seed, names, outcome, steps, forfeits } = game;
      if (record) onGame?.({ number, seed, names, outcome, steps, forfeits }, record);
      onProgress?.(this.#board.games, planned);
      return !this.#sprt?.result.accepted && !signal?.aborted;
    });
  }

  async #checkBots(): Promise<Map<string, StartFailure>> {
    const files = this.#plan.entrants.filter(({ source }) => isBotFile(source));
    const broken = await this.#dispatcher.check(files);
    const causes = files.flatMap(({ name, source }) =>
      broken.has(name)
        ? [`Cannot load ${source}: ${broken.get(name)?.reason.replace(/\.$/, "")}.`]
        : [],
    );
    if (causes.length > 0 && !this.#plan.keepGoing) throw new ContestError(causes.join(" "));
    return broken;
  }

  #count(game: PlayedGame): void {
    this.#board.add(game);
    this.#sprt?.add(game, game.names.indexOf(this.#names[0] as string));
  }

  async #untilAborted(work: () => Promise<void>): Promise<void> {
    const { signal } = this.#hooks;
    if (signal?.aborted) return;
    await new Promise<void>((resolve, reject) => {
      const stop = (): void => resolve();
      signal?.addEventListener("abort", stop);
      work()
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", stop));
    });
  }

  #results(facts: GameFacts, seed: string, planned: number | undefined): ContestResults {
    const board = this.#board;
    return {
      game: facts.id,
      seed,
      options: facts.options,
      games: board.games,
      standings: board.standings(),
      firstForfeits: board.firstForfeits(),
      ...(planned !== undefined && { planned }),
      ...(this.#sprt && { sprt: this.#sprt.result }),
    };
  }
}

function fixGame(plan: Plan): Source {
  try {
    return fixSource(plan.game, plan);
  } catch (error) {
    throw new ContestError(`Cannot load ${plan.game}: ${describeLoadError(error)}.`);
  }
}

/** A bot that knows a game's seed knows all its secrets. */
function refuseKnownSeeds({ entrants, trust, duplicate }: Plan, seed: string): void {
  if (trust || !entrants.some(({ source }) => isBotFile(source) && !isPolicy(source))) return;
  const refuse = (path: string, why: string): never => {
    const message = `${path} ${why}. If the bots are your own, set trust.`;
    throw new GameError("bad-options", message, { path });
  };
  if (seed.length < LONG_SEED) {
    refuse(
      "seed",
      `is so short that a bot could guess it, and know every secret. Leave it out, or give ${LONG_SEED} random characters`,
    );
  }
  if (duplicate) refuse("duplicate", "lets a bot remember one game's secrets into the next");
}

function* assign(
  fixtures: Iterable<Fixture>,
  broken: Map<string, StartFailure>,
): Generator<Assignment> {
  for (const fixture of fixtures) {
    const { number, seed, names } = fixture;
    const knownForfeits = names.flatMap((name, seat) => {
      const { reason, output = "" } = broken.get(name) ?? {};
      return reason ? [{ seat, step: SEATING, reason: `could not start: ${reason}`, output }] : [];
    });
    yield { number, seed, names, knownForfeits };
  }
}
