import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import pg from "pg";
import { expect, test, vi } from "vitest";
import { atEnd } from "../testing/at-end.fixture";
import {
  eventually,
  pair,
  play,
  player,
  rawSocket,
  serve,
  steadyClock,
} from "../testing/play.fixture";
import { freePort } from "../testing/postgres.fixture";
import { makeCertificate, startProxy, testWith } from "../testing/proxies.fixture";
import { describeStores, scratchFolder, sql, sqliteFile } from "../testing/stores.fixture";
import { openStore } from "./place";
import { connectPostgres } from "./postgres-client";
import { backUpStore, pruneStore, restoreStore } from "./upkeep";

const open = (place) => openStore(place, "test");
const becomes = (health, status) =>
  eventually(async () => expect((await health()).status).toBe(status));

// A second server waits a second for the lock.
test("no link lets a second server have a file", { tags: "slow" }, async () => {
  const store = await sqliteFile();
  const [symbolic, hard] = [await sqliteFile(), await sqliteFile()];
  fs.symlinkSync(store, symbolic);
  await serve({ store: symbolic });
  await expect(open(store)).rejects.toThrow("another server is using it");
  fs.linkSync(store, hard);
  await expect(open(hard)).rejects.toThrow("it has a hard link");
  expect(fs.readdirSync(dirname(hard))).toEqual(["matches.db"]);
});

test.for(["", "-lock"])("once matches.db%s is gone, no move is acknowledged", async (end) => {
  const store = await sqliteFile();
  const { url, health } = await serve({ store });
  const { a } = await pair([url], "moonchess");
  fs.rmSync(store + end);
  await expect(a.act("a2b3")).rejects.toMatchObject({ fault: "store-failed" });
  expect((await health()).status).toBe("store-failed");
});

test("a file that is moved from under its server keeps every move", async () => {
  const skip = steadyClock();
  const [store, moved] = [await sqliteFile(), await sqliteFile()];
  const { url, health, server } = await serve({ store });
  const { a, b } = await pair([url], "moonchess");
  await play([a, b], "a2b3");
  fs.renameSync(store, moved);
  await skip(500);
  await becomes(health, "store-failed");
  await server.close();
  const copy = await sqliteFile();
  fs.copyFileSync(moved, copy);
  const again = await player((await serve({ store: copy })).url).open("moonchess", a.id);
  expect(again.observation.step).toBe(1);
});

test("damage that is found fails the health for good, and the next start", async () => {
  const store = await sqliteFile();
  const first = await serve({ store });
  const { a } = await pair([first.url], "moonchess");
  await first.server.close();
  const { url, health, server } = await serve({ store });
  // Through SQLite, so that the server keeps its locks. The lines' pages become an index's.
  const { default: Libsql } = await import("libsql");
  new Libsql(store).exec(`PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET rootpage = 2 + (SELECT rootpage FROM sqlite_master WHERE name = 'games_matches')
    WHERE name = 'games_lines'; PRAGMA schema_version = 999`);
  await expect(player(url).open("moonchess", a.id)).rejects.toMatchObject({
    fault: "store-failed",
  });
  expect((await health()).status).toBe("store-failed");
  await server.close();
  await expect(open(store)).rejects.toThrow(/damaged|malformed/);
});

test.for([
  "host=localhost password=hunter2",
  "postgres:/ann:hunter2@localhost/a",
  "postgres//ann:hunter2@localhost/a",
  " postgres://ann:hunter2@localhost/a",
  "jdbc:postgresql://localhost/a?password=hunter2",
  "ann:hunter2@localhost",
  "postgres:///ann:hunter2@localhost/a",
  "postgres://ann:x@localhost/hunter2@localhost/a",
  "postgres://ann:hunter2/x@localhost/a",
  "postgres://localhost/a&password=hunter2",
  "postgres://localhost/a?sslmode=require?password=hunter2",
])("%j is refused, with no file made and no password told", async (place) => {
  // Were one not refused, it would come here, and not to a Postgres of this machine's.
  const sink = createServer((socket) => socket.destroy());
  await once(sink.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("PGHOST", "127.0.0.1").stubEnv("PGPORT", `${sink.address().port}`);
  atEnd(() => {
    sink.close();
    vi.unstubAllEnvs();
  });
  const backup = await sqliteFile();
  await (await open(backup)).close();
  const calls = [
    () => open(place),
    () => backUpStore(place, `${backup}2`),
    () => restoreStore(place, backup),
    () => pruneStore(place, { olderThan: 0 }),
  ];
  for (const call of calls) {
    const { message } = await call().catch((error) => error);
    expect(message).toMatch(/^Cannot [a-z ]+ the store: (its URL|its sslmode|Invalid URL)/);
    expect(message).not.toContain("hunter2");
  }
  expect(fs.existsSync(place)).toBe(false);
});

test("a path may have = and : in it", async () => {
  const store = join(scratchFolder(), "env=live 12:00.db");
  await (await open(store)).close();
  expect(fs.existsSync(store)).toBe(true);
});

describeStores(
  (newStore) => {
    test("a session that cannot be stored is refused, and any name is kept", async () => {
      const { url, log } = await serve({ store: await newStore() });
      for (const session of ["session\0", "session\ud800"]) {
        const hello = { protocol: 1, token: "a-token-of-this-test", session };
        const { error } = await (await rawSocket(url)).ask("hello", 0, hello);
        expect(error.message).toContain("printable text");
      }
      const eve = player(url, { name: "E\0v\ud800e" });
      await eve.create("moonchess", { seats: ["me", "invite"] });
      expect((await eve.myMatches())[0].names[0]).toBe("E\0v\ud800e");
      expect(log.filter(({ level }) => level !== "info")).toEqual([]);
    });
  },
  (newStore) => {
    test("bad data fails its own append, and no other of the batch", async () => {
      const store = await open(await newStore());
      atEnd(() => store.close());
      const listing = { game: "g", status: "over", isPublic: 0, summary: "{}" };
      const usual = { from: 0, lines: ["1"], at: 1, due: null, waitingFor: "[]", listing };
      const odd = [{}, { member: { player: "p", request: "\0" } }, {}, { due: 1e30 }, {}];
      const results = await Promise.allSettled(
        odd.map((rest, index) => store.append({ ...usual, match: `${index}`, ...rest })),
      );
      expect(results.map(({ value, reason }) => value ?? reason.fault)).toEqual([
        true,
        "bad-data",
        true,
        "bad-data",
        true,
      ]);
      expect(store.isFailing).toBe(false);
    });

    test("a database that is not UTF-8 is refused, and left empty", async () => {
      const url = (await newStore()).split("?")[0];
      await sql(url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
      const latin = url.replace(/postgres$/, "latin");
      await expect(open(latin)).rejects.toThrow("its encoding is LATIN1, and must be UTF-8");
      await expect(sql(latin, "TABLE games_schema")).rejects.toThrow("does not exist");
    });

    test("under a table lock the health fails, no statement is left waiting, and moves go on after", async () => {
      const store = await newStore();
      const { url, health } = await serve({ store: `${store}&application_name=node` });
      const { a, b } = await pair([url], "moonchess");
      const other = await open(`${store}&application_name=other`);
      atEnd(() => other.close());
      const locker = new pg.Client(store);
      atEnd(() => locker.end());
      await locker.connect();
      await locker.query("BEGIN; LOCK games_lines");
      const reads = Promise.allSettled([..."12345"].map((id) => other.read(id, 0)));
      await becomes(health, "store-failed");
      const moving = play([a, b], "a2b3");
      await reads;
      const waiting = "application_name = 'other' AND wait_event_type = 'Lock'";
      expect((await sql(store, `SELECT pid FROM pg_stat_activity WHERE ${waiting}`)).rows).toEqual(
        [],
      );
      await locker.query("COMMIT");
      await moving;
      await becomes(health, "ok");
    });

    test("damage that Postgres reports fails the health, though the heartbeat works", async () => {
      const store = await newStore();
      const { url, health } = await serve({ store });
      const { a } = await pair([url], "moonchess");
      await sql(
        store,
        `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE data_corrupted; END';
        CREATE TRIGGER fail BEFORE INSERT ON games_lines FOR EACH ROW EXECUTE FUNCTION fail()`,
      );
      await expect(a.act("a2b3")).rejects.toMatchObject({ fault: "store-failed" });
      expect((await health()).status).toBe("store-failed");
    });

    testWith("pgbouncer")("PgBouncer serves in session mode, and in no other", async () => {
      const direct = new URL((await newStore()).split("?")[0]);
      const port = await freePort();
      const modes = ["session", "transaction", "statement"];
      const target = `host=127.0.0.1 port=${direct.port} user=games dbname=postgres`;
      const settings = `[databases]\n${modes.map((mode) => `${mode} = ${target} pool_mode=${mode}\n`).join("")}
[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\n`;
      // It does not run as root.
      await startProxy(
        "pgbouncer",
        process.getuid() === 0 ? ["-u", "postgres"] : [],
        settings,
        port,
      );
      const through = (mode) => `postgres://games@127.0.0.1:${port}/${mode}`;
      for (const mode of modes.slice(1)) {
        await expect(open(through(mode))).rejects.toThrow("transaction mode, such as PgBouncer");
      }
      const nodes = [
        await serve({ store: through("session") }),
        await serve({ store: through("session") }),
      ];
      const { a, b } = await pair(
        nodes.map(({ url }) => url),
        "moonchess",
      );
      await play([a, b], "a2b3", "a4b5");
      expect(a.observation.step).toBe(2);
    });

    // The expected values are from the table of SSL modes in libpq's manual.
    testWith("openssl")("sslmode is as in psql", { concurrent: false }, async () => {
      const url = (await newStore()).split("?")[0];
      const [ours, another] = [makeCertificate(), makeCertificate()];
      atEnd(() => void vi.unstubAllEnvs());
      vi.stubEnv("HOME", scratchFolder());
      async function outcome(query, host = "127.0.0.1") {
        const handle = await connectPostgres(`${url.replace("127.0.0.1", host)}?${query}`).catch(
          () => null,
        );
        if (!handle) return "refused";
        const [{ ssl }] = await handle.query(
          "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()",
        );
        await handle.close();
        return ssl ? "tls" : "plain";
      }
      const modes = ["", "disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
      const outcomes = async (more = "") =>
        (await Promise.all(modes.map((mode) => outcome(`sslmode=${mode}${more}`)))).join(" ");
      expect(await outcomes()).toBe("plain plain plain plain refused refused refused");

      const { data_directory: folder } = (await sql(url, "SHOW data_directory")).rows[0];
      for (const [file, name] of [
        [ours.cert, "server.crt"],
        [ours.key, "server.key"],
      ]) {
        fs.copyFileSync(file, join(folder, name));
        fs.chownSync(join(folder, name), fs.statSync(folder).uid, fs.statSync(folder).gid);
      }
      async function setTls(value) {
        await sql(url, `ALTER SYSTEM SET ssl = ${value}`);
        await sql(url, "SELECT pg_reload_conf()");
      }
      await setTls("on");
      await eventually(async () => expect(await outcome("sslmode=require")).toBe("tls"));
      expect(await outcomes()).toBe("tls plain plain tls tls refused refused");
      expect(await outcomes(`&sslrootcert=${ours.cert}`)).toBe(
        "tls plain plain tls tls tls refused",
      );
      expect(await outcomes(`&sslrootcert=${another.cert}`)).toBe(
        "plain plain plain plain refused refused refused",
      );
      expect(await outcome(`sslmode=verify-full&sslrootcert=${ours.cert}`, "localhost")).toBe(
        "tls",
      );
      vi.stubEnv("PGSSLMODE", "verify-full");
      expect([await outcome(""), await outcome("sslmode=require")]).toEqual(["refused", "tls"]);
      vi.stubEnv("PGSSLMODE", undefined);

      const database = await open(`${await newStore()}&sslmode=require`);
      atEnd(() => database.close());
      const pooled = await database.query(
        "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()",
      );
      expect(pooled).toEqual([{ ssl: true }]);
      await setTls("off");
    });
  },
);
