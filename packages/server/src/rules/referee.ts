import type { HostedGame } from "@games/client";
import { type GameDefinition, GameError, type GameTypes, isGameError } from "@games/core";
import { type BotRequest, botsOf, createBotRunner, Table } from "@games/table";
import { messageOf } from "../errors";
import type { CheckedSetup, Jobs, JudgeJob, Verdict } from "./jobs";
import { ServedTable } from "./served-table";

/** Milliseconds of a game's code that the matches in the same thread would notice. */
const SLOW = 50;
/** Bots are kept from move to move, as some build large tables. */
const MOST_KEPT_BOTS = 8;

/** Runs one game's own code. No other part of the server touches it. */
export class Referee implements Jobs {
  readonly #game: GameDefinition<GameTypes>;
  readonly #progress: () => void;
  readonly #tables = new Map<string, ServedTable>();
  readonly #bots = new Map<string, ReturnType<typeof createBotRunner<GameTypes>>>();

  /** @param progress - Tells whoever watches for stalls that a long job is getting on. */
  constructor(game: GameDefinition<GameTypes>, progress: () => void = () => {}) {
    this.#game = game;
    this.#progress = progress;
  }

  describe(): HostedGame {
    const game = this.#game;
    const { id, version } = game.rules;
    return {
      id,
      version,
      title: game.title ?? id,
      summary: game.summary ?? "",
      seats: this.#defaultSeats(),
      bots: Object.keys(botsOf(game)).map((name) => ({
        name,
        summary: game.botSummaries?.[name] ?? "",
      })),
      tickInterval: game.ticks?.interval ?? null,
    };
  }

  checkSetup(json: string): CheckedSetup {
    const started = performance.now();
    const table = new Table(this.#game, JSON.parse(json));
    if (table.outcome)
      throw new GameError("bad-options", "With these options the game is already over.");
    const { options, clock = null, names = [] } = table.setup;
    for (const seat of names.keys()) table.observe(seat);
    return { options, clock, names, wasSlow: performance.now() - started > SLOW };
  }

  judge(job: JudgeJob): Verdict {
    try {
      const served = this.#catchUp(job);
      const started = performance.now();
      const results = job.proposed.map((entry) => served.propose(entry));
      return {
        results,
        patches: served.show(job.audiences),
        whole: job.newcomer === undefined ? undefined : served.whole(job.newcomer),
        record: job.wantsRecord ? served.table.record() : undefined,
        drawings: job.replay && served.drawings(job.replay.seat, job.replay.from),
        state: served.state(),
        wasSlow: performance.now() - started > SLOW || undefined,
      };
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

  #catchUp({ match, start, stored = [] }: JudgeJob): ServedTable {
    if (start) this.#tables.set(match, new ServedTable(this.#game, start));
    const served = this.#tables.get(match) as ServedTable;
    for (const entry of stored) {
      this.#progress();
      served.apply(entry);
    }
    return served;
  }

  #defaultSeats(): readonly string[] {
    try {
      return new Table(this.#game).setup.names ?? [];
    } catch {
      // It needs options, or it is broken, which the first match will tell.
      return [];
    }
  }
}
