import { readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { atEnd } from "../testing/at-end.fixture";
import { player, serve } from "../testing/play.fixture";
import { describeStores, sqliteFile } from "../testing/stores.fixture";
import { openPostgres } from "./postgres";
import { MIGRATIONS } from "./schema";
import { openSqlite } from "./sqlite";

const open = (place, migrations) =>
  place.startsWith("postgres")
    ? openPostgres(place, "test", migrations)
    : openSqlite(place, migrations);

function append(match, from, lines, queue = null) {
  const listing = { game: "g", status: "waiting", isPublic: 0, invite: null, queue, summary: "{}" };
  return { match, from, lines, at: 1, due: null, waitingFor: "[]", ...(from === 0 && { listing }) };
}

describeStores((newStore) => {
  test("lines are stored only at the end of their log, and one match waits in a queue", async () => {
    const store = await open(await newStore());
    atEnd(() => store.close());
    const all = (...appends) => Promise.all(appends.map((one) => store.append(one)));
    expect(await all(append("a", 0, ['"1"', '"2"'], "q"), append("b", 0, ["1"]))).toEqual([
      true,
      true,
    ]);
    const late = [append("a", 1, ["9"]), append("b", 1, ["2"]), append("c", 0, ["9"], "q")];
    expect(await all(...late, append("d", 5, ["9"]))).toEqual([false, true, false, false]);
    expect(await all(append("a", 0, ["9"]))).toEqual([false]);
    const logs = await Promise.all([..."abcd"].map((match) => store.read(match, 0)));
    expect(logs).toEqual([['"1"', '"2"'], ["1", "2"], [], []]);
  });

  test("a migration keeps the data, one that fails changes nothing, and a newer schema is refused", async () => {
    const place = await newStore();
    const old = await open(place);
    await old.append(append("a", 0, ["1"]));
    await old.close();
    const addColumn = "ALTER TABLE games_lines ADD COLUMN note TEXT DEFAULT 'new'";
    await expect(open(place, [...MIGRATIONS, () => [addColumn, "NONSENSE"]])).rejects.toThrow(
      "NONSENSE",
    );

    const migrated = await open(place, [...MIGRATIONS, () => [addColumn]]);
    const rows = await migrated.query("SELECT line, note FROM games_lines");
    expect(rows).toEqual([{ line: "1", note: "new" }]);
    await migrated.close();
    await expect(serve({ store: place })).rejects.toThrow(/schema is version 4, which is newer/);
  });

  test("a store of version 1 opens, and its match goes on", async () => {
    const store = await newStore();
    const database = await open(store, MIGRATIONS.slice(0, 1));
    const dump = readFileSync(new URL("fixtures/version-1.sql", import.meta.url), "utf8");
    for (const statement of dump.trim().split("\n")) await database.query(statement);
    await database.close();
    const bob = player((await serve({ store })).url, { token: "bob's token, which is long" });
    const [{ id, names }] = await bob.myMatches();
    const match = await bob.open("moonchess", id);
    await match.act("a4b5");
    await match.resign();
    expect([names, (await match.record()).steps]).toEqual([
      ["Ann", "Bob"],
      [["a2b3"], ["a4b5"]],
    ]);
  });
});

test("a file serves one node at a time, and a file that is no store is left as it was", async () => {
  const store = await sqliteFile();
  const { server } = await serve({ store });
  await expect(serve({ store })).rejects.toThrow(/another server is using it/);
  await server.close();
  await serve({ store });

  const letter = await sqliteFile();
  writeFileSync(letter, "Dear diary, ".repeat(100));
  await expect(serve({ store: letter })).rejects.toThrow(/Cannot open the store .*not a database/);
  expect(readFileSync(letter, "utf8")).toBe("Dear diary, ".repeat(100));
});

test("a store's files are their owner's alone, whether it is new or was open to all", async () => {
  const [fresh, old] = [await sqliteFile(), await sqliteFile()];
  writeFileSync(old, "", { mode: 0o644 });
  for (const store of [fresh, old]) {
    await serve({ store });
    const modes = ["", "-wal", "-shm", "-lock"].map((end) => statSync(store + end).mode & 0o777);
    expect(modes).toEqual([0o600, 0o600, 0o600, 0o600]);
  }
});
