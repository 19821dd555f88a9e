import { resolve } from "node:path";
import Libsql from "libsql";
import { StoreFailure } from "../errors";
import type { Append, Database, Parameter, Query } from "./database";
import { type Migration, migrate } from "./schema";

const CREATE = `INSERT OR IGNORE INTO games_matches
  (id, length, due, waiting_for, updated_at, created_at, game, status, is_public, invite, queue, summary)
  VALUES ($1, $2, $3, $4, $5, $5, $6, $7, $8, $9, $10, $11)`;
const EXTEND = `UPDATE games_matches SET length = $2, due = $3, waiting_for = $4, updated_at = $5
  WHERE id = $1 AND length = $6`;
const RELIST = "UPDATE games_matches SET status = $2, queue = $3, summary = $4 WHERE id = $1";
/** Lines go in by so many to a statement, as each call into libsql costs as much as a row. */
const LINES_AT_ONCE = 32;
const ADD_LINES = Array.from(
  { length: LINES_AT_ONCE + 1 },
  (_, count) => `INSERT INTO games_lines VALUES ${new Array(count).fill("(?, ?, ?)").join()}`,
);
const ADD_MEMBER = "INSERT OR IGNORE INTO games_members VALUES ($1, $2, $3)";

/** Opens a file for one node alone. */
export async function openSqlite(
  file: string,
  migrations?: readonly Migration[],
): Promise<Database> {
  const database = new Sqlite(file);
  try {
    await database.start(migrations);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

class Sqlite implements Database {
  readonly isShared = false;
  readonly #path: string;
  readonly #database: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  #lock: Libsql.Database | undefined;
  #isClosed = false;

  constructor(file: string) {
    // libsql would take a path that looks like a URL for a server's.
    this.#path = file === ":memory:" ? file : resolve(file);
    this.#database = new Libsql(this.#path, { timeout: 1000 });
  }

  async start(migrations?: readonly Migration[]): Promise<void> {
    // FULL has each commit reach the disk before it returns.
    this.#database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    if (this.#path !== ":memory:") this.#takeLock();
    this.#database.exec("BEGIN IMMEDIATE");
    await migrate(this.query, "sqlite", migrations);
    this.#database.exec("COMMIT");
  }

  readonly query: Query = async (sql, parameters = []) =>
    this.#guard(() => {
      if (/^\s*SELECT/.test(sql)) return this.#prepare(sql).all(parameters) as never[];
      this.#run(sql, parameters);
      return [];
    });

  async append(appends: readonly Append[]): Promise<Set<string>> {
    return this.#guard(() => {
      this.#run("BEGIN IMMEDIATE", []);
      const stored = appends.filter((append) => this.#appendOne(append));
      this.#addLines(stored);
      this.#run("COMMIT", []);
      return new Set(stored.map(({ match }) => match));
    });
  }

  async time(): Promise<number> {
    return Date.now();
  }

  signal(): void {}

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    try {
      this.#rollBack();
      // Leaves all in the one file, to be copied. If the disk is full, the next start does it.
      this.#database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {}
    this.#statements.clear();
    this.#database.close();
    this.#lock?.close();
  }

  /** A second node could not hear of this one's moves. The lock ends with the process. */
  #takeLock(): void {
    this.#lock = new Libsql(`${this.#path}-lock`, { timeout: 1000 });
    try {
      this.#lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    } catch (error) {
      if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
      throw new Error("another server is using it. Several nodes need Postgres");
    }
  }

  #appendOne({ match, from, lines, at, due, waitingFor, listing, member }: Append): boolean {
    const row = [match, from + lines.length, due, waitingFor, at];
    if (from === 0 && listing) {
      const { game, status, isPublic, invite, queue, summary } = listing;
      if (!this.#run(CREATE, [...row, game, status, isPublic, invite, queue, summary]))
        return false;
    } else {
      if (!this.#run(EXTEND, [...row, from])) return false;
      if (listing) this.#run(RELIST, [match, listing.status, listing.queue, listing.summary]);
    }
    if (member) this.#run(ADD_MEMBER, [member.player, match, member.request]);
    return true;
  }

  #addLines(appends: readonly Append[]): void {
    const values: Parameter[] = [];
    for (const { match, from, lines } of appends) {
      for (const [index, line] of lines.entries()) values.push(match, from + index, line);
    }
    for (let start = 0; start < values.length; start += 3 * LINES_AT_ONCE) {
      const some = values.slice(start, start + 3 * LINES_AT_ONCE);
      this.#run(ADD_LINES[some.length / 3] as string, some);
    }
  }

  /** Returns how many rows changed. */
  #run(sql: string, parameters: Parameter[]): number {
    return this.#prepare(sql).run(parameters).changes;
  }

  #prepare(sql: string): Libsql.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#database.prepare(sql.replaceAll("$", "?"));
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  #guard<Result>(work: () => Result): Result {
    // libsql aborts the process if a closed database is used.
    if (this.#isClosed) throw new StoreFailure("The store is closed.", false);
    try {
      return work();
    } catch (error) {
      this.#statements.clear();
      this.#rollBack();
      throw new StoreFailure(error, true);
    }
  }

  #rollBack(): void {
    if (this.#database.inTransaction) this.#database.exec("ROLLBACK");
  }
}
