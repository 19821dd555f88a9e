import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { hasPostgres, startPostgres } from "./postgres.fixture";

const isSkipped = !hasPostgres && process.env.REQUIRE_POSTGRES !== "1";
if (isSkipped) process.stderr.write("\nPostgres is not installed, so its tests are SKIPPED.\n");

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "games-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const sqliteFile = async () => join(scratchFolder(), "matches.db");

export async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** One suite on both stores, given how to get an empty one. `more` has the tests for Postgres alone. */
export function describeStores(tests, more) {
  describe("on SQLite", () => tests(sqliteFile));
  describe.skipIf(isSkipped)("on Postgres", { tags: "slow" }, () => {
    let [postgres, schemas] = [null, 0];
    beforeAll(async () => {
      postgres = await startPostgres();
    });
    afterAll(() => postgres?.remove());
    async function newStore() {
      await sql(postgres.url, `CREATE SCHEMA test${++schemas}`);
      return `${postgres.url}?options=-csearch_path%3Dtest${schemas}`;
    }
    tests(newStore);
    more?.(newStore, { crash: () => postgres.crash(), start: () => postgres.start() });
  });
}
