import { randomBytes } from "node:crypto";
import { GameError } from "@games/core";
import { limitOutput } from "./bots/limit-output";
import { ContestError } from "./errors";
import { ContestFolder } from "./report/folder";
import { createSaver } from "./report/records";
import { writeReport } from "./report/write-report";
import { Scoreboard } from "./results/scoreboard";
import { Sprt } from "./results/sprt";
import { isBotFile } from "./schedule/entrants";
import { type Fixture, Schedule } from "./schedule/schedule";
import { type Plan, readPlan } from "./settings";
import type { ContestResults, ContestSettings } from "./types";
import {
  type Assignment,
  type GameFacts,
  type PlayedGame,
  SEATING,
  type StartFailure,
} from "./workers/job";
import { Pool } from "./workers/pool";

/**
 * Plays a contest and ranks the bots. The game's own bots play in threads, and every other in a
 * process of its own. A bot's fault costs it that game, and nothing more.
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
  const contest = new Contest(readPlan(settings), settings);
  try {
    return await contest.run();
  } finally {
    await contest.close();
  }
}

class Contest {
  readonly #plan: Plan;
  readonly #hooks: Pick<ContestSettings, "signal" | "onGame" | "onProgress" | "onOutput">;
  readonly #names: readonly string[];
  readonly #pool: Pool;
  readonly #board: Scoreboard;
  readonly #sprt: Sprt | undefined;
  #folder: ContestFolder | undefined;

  constructor(plan: Plan, hooks: ContestSettings) {
    const { game, entrants, options, moveTime, startTime, wrap, loader } = plan;
    this.#plan = plan;
    this.#hooks = hooks;
    this.#names = entrants.map(({ name }) => name);
    this.#board = new Scoreboard(this.#names);
    this.#sprt = plan.sprt && new Sprt(plan.sprt, plan.duplicate);
    const keepsRecords = plan.save !== undefined || hooks.onGame !== undefined;
    const job = { game, entrants, options, moveTime, startTime, wrap, loader, keepsRecords };
    const hear = limitOutput((name, text) => {
      this.#folder?.keepOutput(name, text);
      hooks.onOutput?.(name, text);
    });
    const workers = plan.only.value === undefined ? plan.workers : 1;
    this.#pool = new Pool({ ...job, drawsReplays: plan.report !== undefined }, workers, hear);
  }

  async run(): Promise<ContestResults> {
    const plan = this.#plan;
    const facts = await this.#pool.load();
    if (this.#sprt && facts.seats !== 2) {
      const message = `sprt needs a game of two seats, not ${facts.seats}.`;
      throw new GameError("bad-options", message, { path: "sprt" });
    }
    if (plan.report !== undefined) this.#folder = new ContestFolder(plan.report, plan.resume);
    const seed = plan.seed ?? this.#folder?.seed ?? randomBytes(16).toString("hex");
    const schedule = new Schedule(this.#names, { ...plan, seats: facts.seats, seed });
    const only = plan.only.value === undefined ? undefined : plan.only.integer(1, schedule.size);
    const fixtures = only ? [schedule.fixture(only)].values() : schedule.fixtures();
    const planned = only ? 1 : schedule.size;

    this.#folder?.begin(plan, facts, seed);
    for await (const game of this.#folder?.games() ?? []) {
      if (game.seed !== fixtures.next().value?.seed) throw this.#folder?.damaged();
      this.#count(game);
    }
    const isFinished = (): boolean =>
      this.#board.games === planned || !!this.#sprt?.result.accepted;
    if (!isFinished()) await this.#untilAborted(() => this.#play(fixtures, schedule.size, planned));
    await this.#pool.close();

    const results = this.#results(facts, seed, isFinished() ? undefined : planned);
    if (this.#folder) await writeReport(this.#folder, facts, results, this.#board);
    return results;
  }

  async close(): Promise<void> {
    await this.#pool.close();
    this.#folder?.close();
  }

  async #play(fixtures: Iterable<Fixture>, size: number, planned: number): Promise<void> {
    const { save } = this.#plan;
    const { onGame, onProgress, signal } = this.#hooks;
    const broken = await this.#checkBots();
    const saveRecord = save === undefined ? undefined : createSaver(save, size);
    onProgress?.(this.#board.games, planned);
    await this.#pool.play(assign(fixtures, broken), (played) => {
      const { record, ...game } = played;
      // The record first: a game that the journal holds is never played again.
      if (record) saveRecord?.(game, record);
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
    const broken = await this.#pool.check(files);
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
