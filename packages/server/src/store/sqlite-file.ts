// A SQLite store as a file: who may have it, and whether it is whole. Never open it but through
// SQLite: a process that closes a file loses all its locks on it.
import { chmodSync, existsSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { OWNER_ONLY } from "@games/system";
import Libsql from "libsql";
import type { Handle, Parameter } from "./store";

/** One process's hold on a file. It ends with the process. */
export interface Claim {
  /** With every link followed, as SQLite follows them. */
  readonly path: string;
  /** Whether the file and its lock are still the ones that were claimed. */
  isInPlace(): boolean;
  release(): void;
}

/** Makes the file if there is none. A second node could not hear of this one's moves. */
export function claimFile(file: string): Claim {
  // It holds live seeds. SQLite gives its journal the same mode.
  create(file, OWNER_ONLY);
  const path = soleName(file);
  const files = [path, `${path}-lock`];
  create(`${path}-lock`, statSync(path).mode & 0o666);
  const lock = new Libsql(`${path}-lock`, { timeout: 1000 });
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (Object(error).code !== "SQLITE_BUSY") throw error;
    throw new Error("another server is using it. Stop that first. Several nodes need Postgres");
  }
  const identify = (): string =>
    files.map((name) => statSync(name, { throwIfNoEntry: false })?.ino).join();
  const claimed = identify();
  return { path, isInPlace: () => identify() === claimed, release: () => void lock.close() };
}

/** A hard link has a journal and a lock of its own, so moves made by one name are lost to the other. */
export function soleName(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error("it is not an ordinary file");
  if (stats.nlink > 1) {
    throw new Error("it has a hard link, by which another server could use it. Remove the link");
  }
  return realpathSync(file);
}

/** Makes a store that anyone can read its owner's alone. One that is shared with a group stays so. */
export function closeToOthers(path: string): void {
  for (const file of ["", "-wal", "-shm", "-lock"].map((end) => path + end).filter(existsSync)) {
    const { mode, uid } = statSync(file);
    if (mode & 0o004 && uid === process.getuid?.()) chmodSync(file, mode & 0o700);
  }
}

/** Reads every page. To write to a damaged file would damage it more. */
export function assertWhole(database: Libsql.Database): void {
  if (database.prepare("PRAGMA quick_check(1)").pluck().all().join() === "ok") return;
  throw new Error("it is damaged");
}

/** A connection to a file that exists, beside any server's. */
export function connectSqlite(file: string): Handle & { check(): void } {
  const database = new Libsql(realpathSync(file), { timeout: 10_000 });
  return {
    async query<Row>(sql: string, parameters: Parameter[] = []): Promise<Row[]> {
      const statement = database.prepare(sql.replaceAll("$", "?"));
      if (statement.reader) return statement.all(parameters) as Row[];
      statement.run(parameters);
      return [];
    },
    check: () => assertWhole(database),
    async close(): Promise<void> {
      if (database.inTransaction) database.exec("ROLLBACK");
      database.close();
    },
  };
}

function create(file: string, mode: number): void {
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode });
}
