import Libsql from "libsql";
import { messageOf, StoreFailure } from "../errors";
import { Journal, makeRow } from "./journal";
import { type Migration, migrate } from "./schema";
import { assertWhole, type Claim, claimFile, closeToOthers } from "./sqlite-file";
import { type Append, type Parameter, type Query, Store } from "./store";

const CREATE = `INSERT OR IGNORE INTO games_matches
  (id, length, due, waiting_for, updated_at, created_at, game, status, is_public, invite, queue, summary)
  VALUES ($1, $2, $3, $4, $5, $5, $6, $7, $8, $9, $10, $11)`;
const EXTEND = `UPDATE games_matches SET length = $2, due = $3, waiting_for = $4, updated_at = $5
  WHERE id = $1 AND length = $6`;
const RELIST = "UPDATE games_matches SET status = $2, queue = $3, summary = $4 WHERE id = $1";
/** Rows go in by so many to a statement, as each call into libsql costs as much as a row. */
const ROWS_AT_ONCE = 32;
const ADD_MEMBER = "INSERT OR IGNORE INTO games_members VALUES ($1, $2, $3)";
const READ_JOURNAL = "SELECT appends FROM games_journal ORDER BY rowid";
const READ_LINES = "SELECT line FROM games_lines WHERE match_id = $1 ORDER BY number";
const READ_LENGTH = "SELECT length FROM games_matches WHERE id = $1";

/** Opens a file for one node alone. */
export async function openSqlite(file: string, migrations?: readonly Migration[]): Promise<Store> {
  const store = new Sqlite(file);
  await store.start(migrations).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  return store;
}

class Sqlite extends Store {
  readonly isShared = false;
  readonly #claim: Claim | undefined;
  readonly #database: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  /** It is read from the file when first needed, and again after a failure. */
  #journal: Journal | undefined;
  /** Why the file must not be written again. It may still be read. */
  #ruin: string | undefined;
  #isClosed = false;

  constructor(file: string) {
    super();
    this.#claim = file === ":memory:" ? undefined : claimFile(file);
    this.#database = new Libsql(this.#claim?.path ?? file, { timeout: 1000 });
  }

  get isFailing(): boolean {
    return this.#ruin !== undefined;
  }

  async start(migrations?: readonly Migration[]): Promise<void> {
    assertWhole(this.#database);
    if (this.#claim) closeToOthers(this.#claim.path);
    // FULL has each commit reach the disk before it returns.
    this.#database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN IMMEDIATE");
    await migrate(this.#query, "sqlite", migrations);
    this.#database.exec("COMMIT");
  }

  readonly query: Query = (sql, parameters) => {
    // Each heartbeat asks which matches are due, so the journal holds half a second at most.
    if (sql.includes("games_matches")) this.#fileJournal();
    return this.#query(sql, parameters);
  };

  /** A row of `games_lines` has all the lines that were filed together, from its `number` on. */
  async read(match: string, from: number): Promise<string[]> {
    return this.#guard(() => {
      const rows = this.#select<{ line: string }>(READ_LINES, [match]);
      const filed = rows.flatMap(({ line }) => line.split("\n"));
      return filed.concat(this.#openJournal().linesOf(match)).slice(from);
    });
  }

  async commit(appends: readonly Append[]): Promise<Set<string>> {
    return this.#guard(() => {
      const journal = this.#openJournal();
      const [taken, filed]: [Append[], Append[]] = [[], []];
      const stored = new Set<string>();
      this.#assertWritable();
      // A row of the journal alone is its own transaction.
      let hasBegun = false;
      for (const append of appends) {
        const { match, from, lines } = append;
        if (journal.take(append)) {
          taken.push(append);
        } else {
          if (!hasBegun) this.#run("BEGIN IMMEDIATE", []);
          hasBegun = true;
          filed.push(...journal.release(match).filter((tail) => this.#updateMatch(tail)));
          if (!this.#updateMatch(append)) continue;
          filed.push(append);
          journal.follow(match, from + lines.length);
        }
        stored.add(match);
      }
      this.#addLines(filed);
      if (taken.length > 0) this.#run("INSERT INTO games_journal VALUES ($1)", [makeRow(taken)]);
      if (hasBegun) this.#run("COMMIT", []);
      return stored;
    });
  }

  async time(): Promise<number> {
    this.#guard(() => this.#assertWritable());
    return Date.now();
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    if (this.#journal) this.#fileJournal();
    this.#isClosed = true;
    try {
      this.#rollBack();
      // Leaves all in the one file, to be copied. If the disk is full, the next start does it.
      if (!this.#ruin) this.#database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {}
    this.#statements.clear();
    this.#database.close();
    this.#claim?.release();
  }

  /** What is written to a file that has lost its name is lost with it. */
  #assertWritable(): void {
    if (!this.#ruin && this.#claim?.isInPlace() === false) {
      this.#ruin = "The store's file or its lock was moved or deleted. Restart the server.";
      // The journal has not moved with it.
      this.#database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    }
    if (this.#ruin) throw new Error(this.#ruin);
  }

  #openJournal(): Journal {
    if (this.#journal) return this.#journal;
    const rows = this.#select<{ appends: string }>(READ_JOURNAL, []).map(({ appends }) => appends);
    const filedLength = (match: string): number =>
      this.#select<{ length: number }>(READ_LENGTH, [match])[0]?.length ?? 0;
    this.#journal = new Journal(rows, filedLength);
    return this.#journal;
  }

  /** If the disk is full, the lines stay in the journal. Lists then lag by a few moves, but still work. */
  #fileJournal(): void {
    try {
      this.#guard(() => {
        const journal = this.#openJournal();
        const { isEmpty } = journal;
        const tails = journal.releaseAll();
        if (isEmpty) return;
        this.#assertWritable();
        this.#run("BEGIN IMMEDIATE", []);
        this.#addLines(tails.filter((tail) => this.#updateMatch(tail)));
        this.#run("DELETE FROM games_journal", []);
        this.#run("COMMIT", []);
      });
    } catch {}
  }

  /** Returns whether the match's log was as the append expects. */
  #updateMatch({ match, from, lines, at, due, waitingFor, listing, member }: Append): boolean {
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
    for (let start = 0; start < appends.length; start += ROWS_AT_ONCE) {
      const some = appends.slice(start, start + ROWS_AT_ONCE);
      const values = some.flatMap(({ match, from, lines }) => [match, from, lines.join("\n")]);
      this.#run(`INSERT INTO games_lines VALUES ${some.map(() => "(?, ?, ?)")}`, values);
    }
  }

  readonly #query: Query = async (sql, parameters = []) =>
    this.#guard(() => {
      if (/^\s*SELECT/.test(sql)) return this.#select(sql, parameters);
      this.#run(sql, parameters);
      return [];
    });

  #select<Row>(sql: string, parameters: Parameter[]): Row[] {
    return this.#prepare(sql).all(parameters) as Row[];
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
      if (/malformed|not a database/.test(messageOf(error))) {
        this.#ruin = "The store is damaged. Restore a backup.";
      }
      this.#statements.clear();
      this.#journal = undefined;
      this.#rollBack();
      throw new StoreFailure(error, true);
    }
  }

  #rollBack(): void {
    if (this.#database.inTransaction) this.#database.exec("ROLLBACK");
  }
}
