import { isGameError } from "@games/core";
import { Batcher } from "../batch";

const COMMIT_SPACING = 5;
const MOST_DUE = 500;
const LONGEST_LIST = 50;
const UNFINISHED = "status IN ('waiting', 'playing', 'held')";
const SUMMARY = "id, game, status, is_public, summary, waiting_for, updated_at";
const MINE = "games_members JOIN games_matches ON id = match_id WHERE player = $1";

export type Parameter = string | number | null;

/** What lists and look-ups need of a match. Like all of its row, it follows from its log. */
export interface Listing {
  readonly game: string;
  readonly status: string;
  readonly isPublic: 0 | 1;
  readonly invite: string | null;
  /** While a quick match waits: what its player asked for. Only one may wait for the same. */
  readonly queue: string | null;
  /** JSON. */
  readonly summary: string;
}

/** Lines for the end of a match's log. They are stored only if the log has `from` lines now. */
export interface Append {
  readonly match: string;
  readonly from: number;
  /** JSON. */
  readonly lines: readonly string[];
  readonly at: number;
  /** When a node should next look at the match, if ever. */
  readonly due: number | null;
  /** JSON. */
  readonly waitingFor: string;
  /** Present if it has changed, and always with the first line. */
  readonly listing?: Listing;
  /** A player whose match it now is, and the request that made it so. */
  readonly member?: { readonly player: string; readonly request: string };
}

/** What a node hears from the others. */
export interface Listener {
  /** A match's log has grown to `length` lines. */
  appended(match: string, length: number): void;
  /** Another node has passed on a message for a match. */
  signalled(match: string, message: string): void;
  /** Some of these may have been missed. */
  reconnected(): void;
}

export type Query = <Row>(sql: string, parameters?: Parameter[]) => Promise<Row[]>;

/** One connection. */
export interface Handle {
  /** Runs one statement, whose parameters are `$1` and so on. */
  readonly query: Query;
  close(): Promise<void>;
}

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

/**
 * The matches' logs, and the lists that follow from them. Every method fails with a `StoreFailure`,
 * or with a `GameError` if the store is well but cannot hold what it was given.
 */
export abstract class Store implements Handle {
  /** Whether other nodes may write to it. */
  abstract readonly isShared: boolean;
  /** Whether its work has lately failed, even if a heartbeat would not. */
  abstract readonly isFailing: boolean;
  abstract readonly query: Query;
  listener: Listener | undefined;
  /** Appends that wait together share a commit, which costs much more than any of them. */
  readonly #writer = new Batcher<Waiting>(COMMIT_SPACING, (batch) => this.#write(batch));

  /** A match's lines from that number on. */
  abstract read(match: string, from: number): Promise<string[]>;
  /** Stores the appends together, and returns the matches whose logs were as expected. */
  abstract commit(appends: readonly Append[]): Promise<Set<string>>;
  /** The store's time, which all nodes go by. It also checks that this node can write, and hear the others. */
  abstract time(): Promise<number>;
  abstract close(): Promise<void>;

  /** Passes a message for a match to the other nodes, if there can be any. */
  signal(_match: string, _message: string): void {}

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
    return (await this.query<{ id: string }>(sql, [time, ...games])).map(({ id }) => id);
  }

  /** Puts off a match that is due but cannot go on. */
  async postpone(match: string, until: number): Promise<void> {
    const sql = "UPDATE games_matches SET due = $2 WHERE id = $1 AND due < $2";
    await this.query(sql, [match, until]);
  }

  #list(source: string, ...parameters: string[]): Promise<SummaryRow[]> {
    return this.query(`SELECT ${SUMMARY} FROM ${source}`, parameters);
  }

  async #write(batch: readonly Waiting[]): Promise<void> {
    try {
      const stored = await this.commit(batch.map(({ append }) => append));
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

/** `$1,$2` and so on. */
export function places(count: number, before = 0): string {
  return Array.from({ length: count }, (_, index) => `$${before + index + 1}`).join();
}
