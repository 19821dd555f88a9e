import { isGameError } from "@games/core";
import { Batcher } from "../batch";
import { places } from "./copy";
import type { Append, Database, Listener } from "./database";
import { atPlace, isPostgres } from "./place";

const COMMIT_SPACING = 5;
const MOST_DUE = 500;
const LONGEST_LIST = 50;
const UNFINISHED = "status IN ('waiting', 'playing', 'held')";
const SUMMARY = "id, game, status, is_public, summary, waiting_for, updated_at";
const MINE = "games_members JOIN games_matches ON id = match_id WHERE player = $1";

/** A match as lists have it. */
export interface SummaryRow {
  readonly id: string;
  readonly game: string;
  readonly status: string;
  readonly is_public: 0 | 1;
  readonly summary: string;
  readonly waiting_for: string;
  readonly updated_at: number;
}

interface Waiting {
  readonly append: Append;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

/** Opens a SQLite file or a Postgres URL. Only that one's driver is loaded. */
export function openDatabase(place: string, node: string, listener: Listener): Promise<Database> {
  return atPlace("open", place, async () =>
    isPostgres(place)
      ? (await import("./postgres")).openPostgres(place, node, listener)
      : (await import("./sqlite")).openSqlite(place),
  );
}

/** The matches' logs, and the lists that follow from them. */
export class Store {
  readonly database: Database;
  /** Appends that wait together share a commit, which costs much more than any of them. */
  readonly #writer = new Batcher<Waiting>(COMMIT_SPACING, (batch) => this.#write(batch));

  constructor(database: Database) {
    this.database = database;
  }

  /** Resolves once the lines are on the disk, or to `false` if the log was not as expected. */
  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) =>
      this.#writer.add({ append, resolve, reject }, append.match),
    );
  }

  async find(column: "id" | "invite" | "queue", value: string): Promise<SummaryRow | undefined> {
    return (await this.#list(`games_matches WHERE ${column} = $1`, value))[0];
  }

  /** The match that a request has already made a player's. */
  async findByRequest(player: string, request: string): Promise<SummaryRow | undefined> {
    return (await this.#list(`${MINE} AND request = $2`, player, request))[0];
  }

  unfinishedOf(player: string): Promise<SummaryRow[]> {
    return this.#list(`${MINE} AND ${UNFINISHED} ORDER BY updated_at DESC`, player);
  }

  finishedOf(player: string): Promise<SummaryRow[]> {
    const latest = `ORDER BY updated_at DESC LIMIT ${LONGEST_LIST}`;
    return this.#list(`${MINE} AND status = 'over' ${latest}`, player);
  }

  publicMatches(): Promise<SummaryRow[]> {
    const latest = `ORDER BY created_at DESC LIMIT ${LONGEST_LIST}`;
    return this.#list(`games_matches WHERE is_public = 1 AND status = 'playing' ${latest}`);
  }

  held(): Promise<SummaryRow[]> {
    return this.#list("games_matches WHERE status = 'held'");
  }

  /** The matches of those games that were due by then, the longest due first. */
  async due(time: number, games: readonly string[]): Promise<string[]> {
    const sql = `SELECT id FROM games_matches WHERE due <= $1 AND game IN (${places(games.length, 1)})
      ORDER BY due LIMIT ${MOST_DUE}`;
    return (await this.database.query<{ id: string }>(sql, [time, ...games])).map(({ id }) => id);
  }

  /** Puts off a match that is due but cannot go on. */
  async postpone(match: string, until: number): Promise<void> {
    const sql = "UPDATE games_matches SET due = $2 WHERE id = $1 AND due < $2";
    await this.database.query(sql, [match, until]);
  }

  #list(source: string, ...parameters: string[]): Promise<SummaryRow[]> {
    return this.database.query(`SELECT ${SUMMARY} FROM ${source}`, parameters);
  }

  async #write(batch: readonly Waiting[]): Promise<void> {
    try {
      const stored = await this.database.append(batch.map(({ append }) => append));
      for (const { append, resolve } of batch) resolve(stored.has(append.match));
    } catch (error) {
      if (isGameError(error) && batch.length > 1) {
        // Bad data is one request's fault. Halving finds which.
        await this.#write(batch.slice(0, batch.length >> 1));
        await this.#write(batch.slice(batch.length >> 1));
      } else for (const { reject } of batch) reject(error);
    }
  }
}
