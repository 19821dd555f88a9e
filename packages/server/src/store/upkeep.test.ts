import * as fs from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { atEnd } from "../testing/at-end.fixture";
import { pair, play, player, serve } from "../testing/play.fixture";
import { describeStores, sqliteFile } from "../testing/stores.fixture";
import { openStore } from "./place";
import { MIGRATIONS } from "./schema";
import { openSqlite } from "./sqlite";
import { backUpStore, pruneStore, restoreStore } from "./upkeep";

const DAY = 86_400_000;

async function open(place) {
  const database = await openStore(place, "test");
  atEnd(() => database.close().catch(() => {}));
  return database;
}

function opening(match, status, at, length = 2) {
  const listing = { game: "g", status, isPublic: 0, invite: null, queue: null, summary: "{}" };
  const lines = Array.from({ length }, (_, number) => `"é${number}"`);
  const member = { player: "p", request: match };
  return { match, from: 0, lines, at, due: null, waitingFor: "[]", listing, member };
}

async function stepIn(store, id) {
  const { url, server } = await serve({ store });
  const client = player(url);
  const { step } = (await client.open("moonchess", id)).observation;
  client.close();
  await server.close();
  return step;
}

describeStores((newStore) => {
  test("a backup of a running server is restored once that stops, and the later moves are kept", {
    tags: "slow",
  }, async () => {
    const [store, backup] = [await newStore(), await sqliteFile()];
    const { url, server } = await serve({ store });
    const { a, b } = await pair([url], "moonchess");
    await play([a, b], "a2b3");
    await backUpStore(store, backup);
    await play([a, b], "a4b5");
    expect(fs.readdirSync(dirname(backup))).toEqual(["matches.db"]);
    expect(fs.statSync(backup).mode & 0o777).toBe(0o600);
    await expect(backUpStore(store, backup)).rejects.toThrow("exists already");
    await expect(restoreStore(store, backup)).rejects.toThrow("server is using it");

    await server.close();
    const kept = await restoreStore(store, backup);
    expect([await stepIn(store, a.id), await stepIn(kept, a.id)]).toEqual([1, 2]);
  });

  test("a long store moves from SQLite and back, line for line", async () => {
    const [first, store, last] = [await sqliteFile(), await newStore(), await sqliteFile()];
    const appends = Array.from({ length: 600 }, (_, id) =>
      opening(`m${id}`, "over", id, id ? 2 : 1200),
    );
    await (await open(first)).commit(appends);
    expect(await restoreStore(store, first)).toBe(null);
    await backUpStore(store, last);
    for (const database of [await open(store), await open(last)]) {
      expect(await database.read("m0", 7)).toEqual(appends[0].lines.slice(7));
      const counts =
        "SELECT count(*) AS n, CAST(sum(updated_at) AS INTEGER) AS sum FROM games_matches JOIN games_members ON id = match_id";
      expect(await database.query(counts)).toEqual([{ n: 600, sum: (599 * 600) / 2 }]);
    }
  });

  test("prune counts, and deletes only when asked, and only what is finished and old", async () => {
    const store = await newStore();
    const database = await open(store);
    const old = Date.now() - 31 * DAY;
    const statuses = ["over", "cancelled", "held", "playing", "waiting"];
    await database.commit([
      ...statuses.map((status) => opening(status, status, old)),
      opening("long", "over", old, 6000),
      opening("lately", "over", Date.now() - 29 * DAY),
    ]);
    const left = async (column, table) =>
      (await database.query(`SELECT DISTINCT ${column} AS id FROM ${table} ORDER BY 1`)).map(
        ({ id }) => id,
      );
    expect(await pruneStore(store, { olderThan: 30 * DAY })).toBe(3);
    expect(await left("id", "games_matches")).toHaveLength(7);
    await expect(pruneStore(store, { delete: true })).rejects.toThrow("olderThan");
    expect(await pruneStore(store, { olderThan: 30 * DAY, delete: true })).toBe(3);
    for (const place of [
      ["id", "games_matches"],
      ["match_id", "games_lines"],
      ["match_id", "games_members"],
    ]) {
      expect(await left(...place)).toEqual(["held", "lately", "playing", "waiting"]);
    }
  });

  test("a backup of version 2 is restored, and one that is damaged, foreign or missing changes nothing", async () => {
    const [store, backup, bad] = [await newStore(), await sqliteFile(), await sqliteFile()];
    const old = await openSqlite(backup, MIGRATIONS.slice(0, 2));
    const dump = fs.readFileSync(new URL("fixtures/version-2.sql", import.meta.url), "utf8");
    for (const statement of dump.trim().split("\n")) await old.query(statement);
    await old.close();
    await restoreStore(store, backup);

    await expect(restoreStore(store, bad)).rejects.toThrow("no such file");
    await backUpStore(store, bad);
    const whole = fs.readFileSync(bad);
    for (const bytes of [
      "",
      "Dear diary",
      whole.subarray(0, 20_000),
      Buffer.from(whole).fill(7, 8192, 12_288),
    ]) {
      fs.rmSync(bad);
      fs.writeFileSync(bad, bytes);
      await expect(restoreStore(store, bad)).rejects.toThrow("is no good as a backup");
    }
    expect(await (await open(store)).read("f679edfcc18c3c12f828354c", 0)).toHaveLength(11);
  });
});

test("a crashed store's journal stays with it, and does not damage the backup that replaces it", async () => {
  const [live, crashed, backup] = [await sqliteFile(), await sqliteFile(), await sqliteFile()];
  const { a, b } = await pair([(await serve({ store: live })).url], "moonchess");
  await backUpStore(live, backup);
  await play([a, b], "a2b3", "a4b5");
  for (const end of ["", "-wal", "-shm"]) fs.copyFileSync(live + end, crashed + end);
  const kept = await restoreStore(crashed, backup);
  expect([await stepIn(crashed, a.id), await stepIn(kept, a.id)]).toEqual([0, 2]);
});

test("a store that is not there is not made", async () => {
  const store = await sqliteFile();
  await expect(backUpStore(store, `${store}2`)).rejects.toThrow("no such file");
  await expect(pruneStore(store, { olderThan: 0 })).rejects.toThrow("no such file");
  expect(fs.readdirSync(dirname(store))).toEqual([]);
});
