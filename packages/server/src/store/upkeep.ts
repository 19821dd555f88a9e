// What an operator does to a store. A backup is a SQLite file, whichever kind of store it is of.
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputReader } from "@games/core";
import { OWNER_ONLY, systemCause } from "@games/system";
import { messageOf } from "../errors";
import { copyTables, TABLES } from "./copy";
import { atPlace, isPostgres } from "./place";
import { migrate, readVersion } from "./schema";
import { type Handle, places, type Query } from "./store";

const FINISHED = "status IN ('over', 'cancelled') AND updated_at < $1";
/** One transaction deletes so many lines, or one match, so that a running server waits little. */
const LINES_AT_ONCE = 5000;

/** Writes a SQLite or Postgres store, as it stands at one moment, to a new file. Play can go on. */
export function backUpStore(store: string, file: string): Promise<void> {
  return atPlace("back up", store, () =>
    withStore(store, async (query) => {
      if (isPostgres(store)) await query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
      await writeBackup(query, isPostgres(store), file);
    }),
  );
}

/**
 * Puts a backup in the place of a store that no server is using. Resolves to the file that keeps what
 * it replaced, or `null` if there was nothing.
 */
export function restoreStore(store: string, file: string): Promise<string | null> {
  const suffix = `.replaced-${new Date().toISOString().replace(/[-:.]/g, "")}`;
  return atPlace("restore", store, () =>
    isPostgres(store) ? restorePostgres(store, file, suffix) : restoreSqlite(store, file, suffix),
  );
}

/**
 * Counts the finished matches that no player has had open for `olderThan` milliseconds, and with
 * `delete` deletes them. Play can go on.
 */
export async function pruneStore(
  store: string,
  settings: { readonly olderThan: number; readonly delete?: boolean },
): Promise<number> {
  const fields = new InputReader(settings, "The settings").fields(["olderThan", "delete"]);
  const before = Date.now() - fields.olderThan.integer(0, Number.MAX_SAFE_INTEGER);
  const isAsked = fields.delete.boolean(false);
  return atPlace("prune", store, () =>
    withStore(store, async (query) => {
      const sql = `SELECT id, length FROM games_matches WHERE ${FINISHED}`;
      const found = await query<{ id: string; length: number }>(sql, [before]);
      if (!isAsked) return found.length;
      let deleted = 0;
      while (found.length > 0) {
        const ids: string[] = [];
        for (let lines = 0; lines < LINES_AT_ONCE && found.length > 0; ) {
          const { id, length } = found.pop() as (typeof found)[number];
          ids.push(id);
          lines += length;
        }
        const began = performance.now();
        deleted += await deleteMatches(query, ids, before);
        // SQLite has no queue of writers: a server gets its turn only if it finds the file free.
        await sleep(2 * (performance.now() - began));
      }
      return deleted;
    }),
  );
}

/** It asks again whether each is old, as a player may have opened one since. */
async function deleteMatches(query: Query, ids: string[], before: number): Promise<number> {
  await query("BEGIN");
  const sql = `DELETE FROM games_matches WHERE ${FINISHED} AND id IN (${places(ids.length, 1)}) RETURNING id`;
  const gone = (await query<{ id: string }>(sql, [before, ...ids])).map(({ id }) => id);
  for (const table of gone.length > 0 ? ["games_lines", "games_members"] : []) {
    await query(`DELETE FROM ${table} WHERE match_id IN (${places(gone.length)})`, gone);
  }
  await query("COMMIT");
  return gone.length;
}

async function writeBackup(query: Query, isCopied: boolean, file: string): Promise<void> {
  // SQLite would take a journal that it finds there for the backup's own.
  const taken = [file, `${file}-wal`].find((name) => fs.lstatSync(name, { throwIfNoEntry: false }));
  if (taken) throw new Error(`${taken} exists already`);
  const { connectSqlite } = await import("./sqlite-file");
  await withDraft(file, async (draft) => {
    // SQLite's own backup starts again at each write, so on a running server it never ends.
    if (!isCopied) await query("VACUUM INTO $1", [draft]);
    await using(connectSqlite(draft), async (copy) => {
      if (!isCopied) return copy.check();
      await copy.query("BEGIN");
      await migrate(copy.query, "sqlite");
      await copyTables(query, copy.query);
      await copy.query("COMMIT");
    });
    putInPlace(draft, file);
  });
}

async function restoreSqlite(store: string, file: string, suffix: string): Promise<string | null> {
  const { claimFile } = await import("./sqlite-file");
  await checkBackup(file);
  const { path, release } = claimFile(store);
  try {
    return await withDraft(path, async (draft) => {
      await copyBackup(file, draft);
      const { size, mode, uid, gid } = fs.statSync(path);
      if (!(mode & 0o004)) fs.chmodSync(draft, mode & 0o777);
      if (process.getuid?.() === 0) fs.chownSync(draft, uid, gid);
      // After a crash the journal has the old store's last moves, and would damage the new one.
      const ends = ["", "-wal", "-shm"].filter((end) => fs.existsSync(path + end));
      const isEmpty = size === 0 && ends.length === 1;
      for (const end of isEmpty ? [] : ends) fs.renameSync(path + end, path + suffix + end);
      putInPlace(draft, path);
      return isEmpty ? null : path + suffix;
    });
  } finally {
    release();
  }
}

async function restorePostgres(url: string, file: string, suffix: string): Promise<string | null> {
  const { beginMigration, NODES_LOCK } = await import("./postgres");
  const { openSqlite } = await import("./sqlite");
  await checkBackup(file);
  return withDraft(file, async (draft) => {
    await copyBackup(file, draft);
    return using(await openSqlite(draft), async (backup) =>
      using(await connect(url), async ({ query }) => {
        await beginMigration(query);
        await migrate(query, "postgres");
        const sql = `SELECT 1 WHERE pg_try_advisory_xact_lock(${NODES_LOCK})`;
        if ((await query(sql)).length === 0)
          throw new Error("a server is using it. Stop that first");
        await query("SET LOCAL idle_in_transaction_session_timeout = 0");
        const isEmpty = (await query("SELECT 1 FROM games_matches LIMIT 1")).length === 0;
        if (!isEmpty) await writeBackup(query, true, file + suffix);
        await query(`TRUNCATE ${Object.keys(TABLES)}`);
        await copyTables(backup.query, query);
        const unfiled = await backup.query("SELECT 1 FROM games_journal");
        if (unfiled.length > 0) throw new Error(`there is no room to work beside ${file}`);
        await query("COMMIT");
        return isEmpty ? null : file + suffix;
      }),
    );
  });
}

async function checkBackup(file: string): Promise<void> {
  const { connectSqlite } = await import("./sqlite-file");
  try {
    if (!fs.statSync(file).isFile()) throw new Error("it is not an ordinary file");
    await using(connectSqlite(file), async ({ query, check }) => {
      check();
      await assertStore(query);
    });
  } catch (error) {
    throw new Error(`${file} is no good as a backup: ${systemCause(error) ?? messageOf(error)}`);
  }
}

/** Through SQLite, as the file may be a crashed store with a journal. */
async function copyBackup(file: string, draft: string): Promise<void> {
  const { connectSqlite } = await import("./sqlite-file");
  await using(connectSqlite(file), ({ query }) => query("VACUUM INTO $1", [draft]));
}

async function connect(store: string): Promise<Handle> {
  if (isPostgres(store)) return (await import("./postgres-client")).connectPostgres(store);
  const { connectSqlite, soleName } = await import("./sqlite-file");
  return connectSqlite(soleName(store));
}

/** It migrates nothing, as an older server may be running. */
async function withStore<Result>(
  store: string,
  work: (query: Query) => Promise<Result>,
): Promise<Result> {
  return using(await connect(store), async ({ query }) => {
    await assertStore(query);
    return work(query);
  });
}

async function assertStore(query: Query): Promise<void> {
  await readVersion(query).catch((error: unknown) => {
    const isMissing = /no such table|does not exist/.test(messageOf(error));
    throw isMissing ? new Error("no server has kept matches in it") : error;
  });
}

async function using<Open extends Handle, Result>(
  handle: Open,
  work: (handle: Open) => Promise<Result>,
): Promise<Result> {
  return work(handle).finally(() => handle.close());
}

/** Lends an empty file, its owner's alone, that can be renamed to `file`. */
async function withDraft<Result>(
  file: string,
  work: (draft: string) => Promise<Result>,
): Promise<Result> {
  const beside = dirname(resolve(file));
  const folder = await fs.promises.mkdtemp(join(beside, ".games-")).catch((error: unknown) => {
    throw new Error(`cannot write in ${beside}: ${systemCause(error)}`);
  });
  const remove = (): void => fs.rmSync(folder, { recursive: true, force: true });
  process.on("exit", remove);
  try {
    fs.writeFileSync(join(folder, "draft"), "", { mode: OWNER_ONLY });
    return await work(join(folder, "draft"));
  } finally {
    process.off("exit", remove);
    remove();
  }
}

function putInPlace(draft: string, file: string): void {
  fs.writeFileSync(draft, "", { flag: "a", flush: true });
  fs.renameSync(draft, file);
}
