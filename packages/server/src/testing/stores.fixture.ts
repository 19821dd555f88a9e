import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe } from "vitest";
import { atEnd, tellTestsApart } from "./at-end.fixture";
import { hasPostgres, startPostgres } from "./postgres.fixture";

const isSkipped = !hasPostgres && process.env.REQUIRE_POSTGRES !== "1";
if (isSkipped) process.stderr.write("\nPostgres is not installed, so its tests are SKIPPED.\n");

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "games-server-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** In memory where the system has a folder there, as each move waits for the disk. */
const STORES = existsSync("/dev/shm") ? "/dev/shm" : tmpdir();
export const sqliteFile = async () => join(scratchFolder(STORES), "matches.db");

export async function sql(url, text) {
  const { default: pg } = await import("pg");
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** The files that one worker runs share it. Without `fsync` it still loses nothing to a crash of its own. */
let postgres = null;
let schemas = 0;

async function newSchema() {
  const schema = `test${++schemas}`;
  await sql(postgres.url, `CREATE SCHEMA ${schema}`);
  return `${postgres.url}?options=-csearch_path%3D${schema}`;
}

/**
 * One suite on both stores, given how to get an empty one. `more` has the tests for Postgres alone.
 * Its clock cannot be skipped, so its tests run at once, and wait together. Those on SQLite can
 * too, if they are `concurrent` and so skip no time.
 */
export function describeStores(tests, more, { concurrent = false } = {}) {
  describe("on SQLite", { concurrent }, () => {
    if (concurrent) tellTestsApart();
    tests(sqliteFile);
  });
  describe.skipIf(isSkipped)("on Postgres", { tags: "slow", concurrent: true }, () => {
    tellTestsApart();
    beforeAll(async () => {
      postgres ??= await startPostgres("-c fsync=off");
    });
    tests(newSchema);
    more?.(newSchema, { crash: () => postgres.crash(), start: () => postgres.start() });
  });
}
