import pg from "pg";
import { refused, StoreFailure } from "../errors";
import { connectPostgres, connectWith, TIMEOUT } from "./postgres-client";
import { type Migration, migrate } from "./schema";
import { type Append, type Query, Store } from "./store";

/** Any number will do, if every node takes the same. */
const MIGRATION_LOCK = 0x67616d6573;
/** The advisory lock that each node shares, and that a restore must have alone. */
export const NODES_LOCK = "'games_schema'::regclass::oid::bigint";
/** Postgres must give up before pg does, or a statement keeps its connection while we open another. */
const SET_TIMEOUT = `SET statement_timeout = ${TIMEOUT - 1000}`;
/** How long a failed statement counts against a node's health. */
const FAILING_FOR = 10_000;

// The locks that an append takes, so that a beat waits for whatever a move would wait for.
const BEAT = `LOCK games_matches, games_lines, games_members IN ROW EXCLUSIVE MODE;
  SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS now`;

// One statement, so that a node which freezes holds no lock. Rows are locked in order, so that two
// nodes' batches cannot deadlock. Postgres sends the notices when it commits.
const APPEND = `
  WITH given AS (
    SELECT * FROM json_to_recordset($1::json) AS given (
      match text, "from" int, lines text[], at bigint, due bigint, "waitingFor" text, game text,
      status text, "isPublic" int, invite text, queue text, summary text, player text, request text)
  ), locked AS (
    SELECT id FROM games_matches WHERE id = ANY($3) ORDER BY id FOR UPDATE
  ), extended AS (
    UPDATE games_matches AS old SET
      length = "from" + cardinality(lines), due = given.due, waiting_for = "waitingFor",
      updated_at = at, status = coalesce(given.status, old.status),
      queue = CASE WHEN given.status IS NULL THEN old.queue ELSE given.queue END,
      summary = coalesce(given.summary, old.summary)
    FROM given WHERE id = ANY(ARRAY(SELECT id FROM locked)) AND id = match AND length = "from"
    RETURNING id, length
  ), created AS (
    INSERT INTO games_matches
      (id, length, due, waiting_for, updated_at, created_at, game, status, is_public, invite, queue, summary)
    SELECT match, cardinality(lines), due, "waitingFor", at, at, game, status, "isPublic", invite, queue, summary
    FROM given WHERE "from" = 0 AND (SELECT count(*) FROM extended) >= 0 ORDER BY queue, match
    ON CONFLICT DO NOTHING RETURNING id, length
  ), stored AS (
    SELECT * FROM extended UNION ALL SELECT * FROM created
  ), added AS (
    INSERT INTO games_lines
    SELECT match, "from" + position - 1, line
    FROM given JOIN stored ON id = match, unnest(lines) WITH ORDINALITY AS each (line, position)
  ), joined AS (
    INSERT INTO games_members
    SELECT player, match, request FROM given JOIN stored ON id = match WHERE player IS NOT NULL
    ON CONFLICT DO NOTHING
  )
  SELECT id, pg_notify('games', json_build_array($2::text, id, length)::text) FROM stored`;

/** Connects to a database that any number of nodes share. */
export async function openPostgres(
  url: string,
  node: string,
  migrations?: readonly Migration[],
): Promise<Store> {
  const { query, close, settings } = await connectPostgres(url);
  try {
    await assertOwnSession(query, settings);
    await beginMigration(query);
    await migrate(query, "postgres", migrations);
    await query("COMMIT");
  } finally {
    await close();
  }
  return new Postgres(settings, node);
}

/** Begins a transaction that other nodes wait for, in a database that can hold any player's text. */
export async function beginMigration(query: Query): Promise<void> {
  const [row] = await query<{ server_encoding: string }>("SHOW server_encoding");
  if (row?.server_encoding !== "UTF8") {
    throw new Error(
      `its encoding is ${row?.server_encoding}, and must be UTF-8 (createdb -E UTF8)`,
    );
  }
  await query(`BEGIN; SET LOCAL idle_in_transaction_session_timeout = ${TIMEOUT}`);
  await query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
}

/** A pooler that lends connections by the transaction gives two clients one backend, or one several. */
async function assertOwnSession(query: Query, settings: pg.ClientConfig): Promise<void> {
  const other = await connectWith(settings);
  const owners = new Map<number | undefined, Query>();
  let isShared = false;
  try {
    for (const ask of [query, query, other.query, query, other.query, other.query]) {
      const [row] = await ask<{ pid: number }>("SELECT pg_backend_pid() AS pid");
      isShared ||= (owners.get(row?.pid) ?? ask) !== ask;
      owners.set(row?.pid, ask);
    }
  } finally {
    await other.close();
  }
  if (!isShared && owners.size === 2) return;
  throw new Error(
    "it is behind a pooler in transaction mode, such as PgBouncer, where nodes cannot hear each other. Use pool_mode = session, or connect directly",
  );
}

class Postgres extends Store {
  readonly isShared = true;
  readonly #settings: pg.ClientConfig;
  readonly #node: string;
  readonly #pool: pg.Pool;
  /** The connection that hears the other nodes. */
  #subscriber: pg.Client | undefined;
  /** The statement that Postgres last failed on, until it works again. Damage does not mend so. */
  #failed: { readonly text: string | null; readonly until: number } | undefined;
  #isClosed = false;

  constructor(settings: pg.ClientConfig, node: string) {
    super();
    this.#node = node;
    this.#settings = { ...settings, query_timeout: TIMEOUT };
    // Not as a start-up parameter, which PgBouncer refuses.
    const onConnect = (client: pg.Client): unknown => client.query(SET_TIMEOUT);
    this.#pool = new pg.Pool({ ...this.#settings, max: 5, onConnect } as pg.PoolConfig);
    // An idle connection has broken. The pool drops it, and the next query makes another.
    this.#pool.on("error", () => {});
  }

  get isFailing(): boolean {
    return Date.now() < (this.#failed?.until ?? 0);
  }

  readonly query: Query = (text, values) => this.#run({ text, values });

  async read(match: string, from: number): Promise<string[]> {
    const sql = "SELECT line FROM games_lines WHERE match_id = $1 AND number >= $2 ORDER BY number";
    return (await this.query<{ line: string }>(sql, [match, from])).map(({ line }) => line);
  }

  async commit(appends: readonly Append[]): Promise<Set<string>> {
    const given = appends.map(({ listing, member, ...own }) => ({ ...own, ...listing, ...member }));
    const values = [JSON.stringify(given), this.#node, appends.map(({ match }) => match)];
    const rows = await this.#run<{ id: string }>({ name: "games-append", text: APPEND, values });
    return new Set(rows.map(({ id }) => id));
  }

  async time(): Promise<number> {
    try {
      const subscriber = this.#subscriber ?? (await this.#listen());
      const results = (await subscriber.query(BEAT)) as unknown as pg.QueryResult[];
      return results[1]?.rows[0].now;
    } catch (error) {
      this.#hangUp();
      throw toFailure(error);
    }
  }

  override signal(match: string, message: string): void {
    const payload = JSON.stringify([this.#node, match, message]);
    // A signal only saves time: its sender acts itself if nothing comes of it.
    this.query("SELECT pg_notify('games', $1)", [payload]).catch(() => {});
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#hangUp();
    await this.#pool.end();
  }

  async #listen(): Promise<pg.Client> {
    if (this.#isClosed) throw new Error("The store is closed.");
    const subscriber = new pg.Client(this.#settings);
    this.#subscriber = subscriber;
    // The next query fails too, and then it is replaced.
    subscriber.on("error", () => {});
    subscriber.on("notification", ({ payload }) => this.#hear(payload ?? ""));
    await subscriber.connect();
    await subscriber.query(
      `${SET_TIMEOUT}; LISTEN games; SELECT pg_advisory_lock_shared(${NODES_LOCK})`,
    );
    this.listener?.reconnected();
    return subscriber;
  }

  #hear(payload: string): void {
    try {
      const [node, match, news] = JSON.parse(payload);
      // Its own appends count too, as one that timed out may have been stored after all.
      if (typeof news === "number") this.listener?.appended(match, news);
      else if (node !== this.#node) this.listener?.signalled(match, news);
    } catch {
      // Another program in the same database may use the channel.
    }
  }

  #hangUp(): void {
    this.#subscriber?.end().catch(() => {});
    this.#subscriber = undefined;
  }

  async #run<Row>(statement: pg.QueryConfig): Promise<Row[]> {
    try {
      const { rows } = await this.#pool.query(statement);
      if (this.#failed?.text === statement.text) this.#failed = undefined;
      return rows;
    } catch (error) {
      const code = error instanceof pg.DatabaseError ? `${error.code}` : "";
      // Class 22 is a bad value, 23 a broken constraint and 54 a value too large.
      if (/^(22|23|54)/.test(code)) throw refused("bad-data", "The server cannot store that.");
      const failure = toFailure(error);
      // 57014 is a timeout, and class XX is damage.
      if (failure.isRefusal || code === "57014") {
        const text = code.startsWith("XX") ? null : statement.text;
        this.#failed = { text, until: Date.now() + FAILING_FOR };
      }
      throw failure;
    }
  }
}

function toFailure(error: unknown): StoreFailure {
  // Class 08 is a broken connection, 57 a shutdown or timeout, 40 a deadlock and 53300 too many connections.
  const isPassing =
    !(error instanceof pg.DatabaseError) || /^(08|57|40|53300)/.test(error.code ?? "");
  return new StoreFailure(error, !isPassing);
}
