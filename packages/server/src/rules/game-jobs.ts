import { isDeepStrictEqual } from "node:util";
import type { HostedGame } from "@games/client";
import { type GameDefinition, GameError, type GameTypes, isGameError } from "@games/core";
import { withoutAmbientChance } from "@games/core/internal";
import { type BotRequest, botsOf, createBotRunner, Table } from "@games/table";
import { ambientChanceIn, messageOf, stackOf } from "../errors";
import type { CheckedSetup, JudgeJob, Past, RulesChange, TableStart, Verdict } from "./jobs";
import { ServedTable } from "./served-table";
import type { ShownTable } from "./shown-table";
import { StrandedTable } from "./stranded-table";

/** Milliseconds of a game's code that the matches in the same thread would notice. */
const SLOW = 50;
/** Bots are kept from move to move, as some build large tables. */
const MOST_KEPT_BOTS = 8;
/** In characters of JSON. Lists of matches hold the options that are shown. */
const LONGEST_OPTION = 1000;
const CHANGED = "The game's rules have changed since this match began";
const FAILS = `${CHANGED}, and now fail on it.`;
const DIFFERS: RulesChange = {
  cause: `${CHANGED}, and no longer give what its players saw.`,
  error: "If they were not edited, they take chance from outside rng, as from Math.random.",
};

export type Job<Name extends keyof GameJobs> = Parameters<GameJobs[Name]>[0];
export type Answer<Name extends keyof GameJobs> = Promise<Awaited<ReturnType<GameJobs[Name]>>>;

/** All that a node asks of a game's own code, which nothing else touches. It is JSON both ways. */
export class GameJobs {
  readonly #game: GameDefinition<GameTypes>;
  readonly #progress: () => void;
  readonly #tables = new Map<string, ShownTable>();
  readonly #bots = new Map<string, ReturnType<typeof createBotRunner<GameTypes>>>();

  /** @param progress - Tells whoever watches for stalls that a long job is getting on. */
  constructor(game: GameDefinition<GameTypes>, progress: () => void = () => {}) {
    this.#game = game;
    this.#progress = progress;
  }

  describe(_: null): HostedGame {
    const game = this.#game;
    const { id, version } = game.rules;
    return {
      id,
      version,
      title: game.title ?? id,
      summary: game.summary ?? "",
      instructions: game.instructions ?? "",
      seatRange: game.rules.seatRange ?? null,
      ...this.#defaults(),
      bots: Object.keys(botsOf(game)).map((name) => ({
        name,
        summary: game.botSummaries?.[name] ?? "",
      })),
      tickInterval: game.ticks?.interval ?? null,
    };
  }

  /** Takes the JSON of `{ options, clock }`, as it may be nested too deeply to pass otherwise. */
  checkSetup(json: string): CheckedSetup {
    const started = performance.now();
    const table = withoutAmbientChance(() => new Table(this.#game, JSON.parse(json)));
    if (table.outcome)
      throw new GameError("bad-options", "With these options the game is already over.");
    const { options, clock = null, names = [] } = table.setup;
    for (const seat of names.keys()) withoutAmbientChance(() => table.observe(seat));
    const layout = {
      options,
      names,
      teams: this.#game.teams?.(table.options),
      shown: withoutAmbientChance(() => shownOptions(this.#game, table)),
      isTimed: this.#game.ticks !== undefined || typeof table.timing?.within === "number",
      isSlow: performance.now() - started > SLOW,
    };
    return { layout, clock };
  }

  judge(job: JudgeJob): Verdict {
    try {
      if (job.past) this.#tables.set(job.match, this.#catchUp(job, job.past));
      const started = performance.now();
      const verdict = (this.#tables.get(job.match) as ShownTable).judge(job);
      return performance.now() - started > SLOW ? { ...verdict, wasSlow: true } : verdict;
    } catch (error) {
      // The table may be half changed. And a GameError from here is no refusal for a player to read.
      this.forget(job.match);
      throw isGameError(error) ? new Error(error.message) : error;
    }
  }

  forget(match: string): null {
    this.#tables.delete(match);
    return null;
  }

  async think(request: BotRequest<GameTypes>): Promise<string> {
    const bots = this.#bots;
    const bot = bots.get(request.seed) ?? createBotRunner(botsOf(this.#game));
    bots.delete(request.seed);
    bots.set(request.seed, bot);
    if (bots.size > MOST_KEPT_BOTS) bots.delete(bots.keys().next().value as string);
    try {
      return String(await bot(request));
    } catch (error) {
      throw new Error(messageOf(error));
    }
  }

  /** A stranded table is never brought up to date: the node starts it again. */
  #catchUp(job: JudgeJob, past: Past): ShownTable {
    let served = job.start ? undefined : (this.#tables.get(job.match) as ServedTable);
    const start = served?.start ?? (job.start as TableStart);
    const strand = (change: RulesChange): StrandedTable =>
      new StrandedTable(this.#game, start.setup, past, change);
    if (job.stall) return strand({ cause: FAILS, error: job.stall });
    try {
      return withoutAmbientChance(() => {
        served ??= new ServedTable(this.#game, start);
        return served.catchUp(past, this.#progress) ? served : strand(DIFFERS);
      });
    } catch (thrown) {
      const error = stackOf(thrown);
      if (!isGameError(thrown)) return strand({ cause: ambientChanceIn(error) ?? FAILS, error });
      const what = served ? `its step ${served.table.step + 1}` : "its setup";
      return strand({ cause: `${CHANGED}, and now refuse ${what}.`, error: thrown.message });
    }
  }

  #defaults(): Pick<HostedGame, "seats" | "options" | "teams"> {
    try {
      const { setup, options } = new Table(this.#game);
      const teams = this.#game.teams?.(options) ?? null;
      return { seats: setup.names ?? [], options: options as HostedGame["options"], teams };
    } catch {
      // It needs options, or it is broken, which the first match will tell.
      return { seats: [], options: null, teams: null };
    }
  }
}

/** All the options of a game without secrets, and else those that a spectator's view repeats. */
function shownOptions(
  game: GameDefinition<GameTypes>,
  table: Table<GameTypes>,
): Record<string, unknown> {
  const isOpen = game.hasSecrets?.(table.options) === false;
  const view = Object(table.observe(null).view);
  const isRepeated = (key: string, value: unknown): boolean =>
    [view, Object(view.options)].some((part) => isDeepStrictEqual(part[key], value));
  return Object.fromEntries(
    Object.entries(Object(table.options)).filter(
      ([key, value]) =>
        (isOpen || isRepeated(key, value)) && JSON.stringify([value]).length <= LONGEST_OPTION,
    ),
  );
}
