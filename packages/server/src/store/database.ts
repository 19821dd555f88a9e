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

/**
 * What differs between SQLite and Postgres. Every method fails with a `StoreFailure`, or with a
 * `GameError` if the store is well but cannot hold what it was given.
 */
export interface Database extends Handle {
  /** Whether other nodes may write to it. */
  readonly isShared: boolean;
  /** Whether its work has lately failed, even if a heartbeat would not. */
  readonly isFailing: boolean;
  /** A match's lines from that number on. */
  read(match: string, from: number): Promise<string[]>;
  /** Stores the appends in one commit, and returns the matches whose logs were as expected. */
  append(appends: readonly Append[]): Promise<Set<string>>;
  /** The database's time, which all nodes go by. It also checks that this node can write, and hear the others. */
  time(): Promise<number>;
  signal(match: string, message: string): void;
}
