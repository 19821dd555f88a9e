import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { catchGame } from "@games/catch";
import { timeLeft } from "@games/table";
import { expect, test } from "vitest";
import { NODE_FLAGS } from "../../../tests/runner/node-flags";
import { atEnd } from "./testing/at-end.fixture";
import { eventually, pair, play, player, serve, until } from "./testing/play.fixture";
import { freePort } from "./testing/postgres.fixture";
import { describeStores, sql, sqliteFile } from "./testing/stores.fixture";
import trouble from "./testing/trouble.fixture";

const PRLIMIT = "/usr/bin/prlimit";

async function startNode(store, port = 0) {
  const child = fork(new URL("testing/node.fixture.js", import.meta.url), [store, `${port}`], {
    execArgv: NODE_FLAGS,
  });
  const exited = once(child, "exit");
  async function kill() {
    child.kill("SIGKILL");
    await exited;
  }
  atEnd(kill);
  const [url] = await Promise.race([once(child, "message"), exited]);
  if (typeof url !== "string") throw new Error(`The node ended with ${url} as it started.`);
  return { url, child, kill };
}

const actionsOf = ({ observation }) => observation.log.map(({ events }) => events[0].action);

/** Matches in which random moves are played without a break, until `finish`. */
async function keepPlaying(urls, count) {
  const pairs = await Promise.all(Array.from({ length: count }, () => pair(urls, "trouble")));
  const acknowledged = pairs.map(() => []);
  let isOver = false;
  const loops = pairs.map(async ({ a, b }, index) => {
    for (const moves = acknowledged[index]; !isOver; ) {
      const [mover, action] = [[a, b][moves.length % 2], "abc"[Math.floor(Math.random() * 3)]];
      await until(mover, ({ step }) => step >= moves.length);
      await mover.act(action);
      moves.push(action);
      await sleep(Math.random() * 10);
    }
  });
  /** Waits until every match has had another move acknowledged. */
  async function goesOn() {
    const before = acknowledged.map(({ length }) => length);
    await eventually(() =>
      expect(acknowledged.every(({ length }, at) => length > before[at] + 1)).toBe(true),
    );
  }
  /** A newcomer finds each acknowledged move, once, and no other. */
  async function finish(url) {
    isOver = true;
    await Promise.all(loops);
    const auditor = player(url);
    const found = await Promise.all(pairs.map(({ a }) => auditor.open("trouble", a.id)));
    expect(found.map(actionsOf)).toEqual(acknowledged);
  }
  return { goesOn, finish };
}

/** While the store takes no write, a move is refused and unseen. Then the same move stands. */
async function survivesFullDisk(url, fill, empty) {
  const { bob, a, b } = await pair([url], "trouble");
  await play([a, b], "a", "b");
  await fill();
  await expect(a.act("c")).rejects.toMatchObject({ code: "unavailable", fault: "store-failed" });
  expect(actionsOf(await player(url, { token: bob.token }).open("trouble", a.id))).toEqual([
    "a",
    "b",
  ]);
  expect([a, b].map(actionsOf)).toEqual([
    ["a", "b"],
    ["a", "b"],
  ]);
  await empty();
  await play([a, b], "a");
  expect(actionsOf(b)).toEqual(["a", "b", "a"]);
}

test.skipIf(!existsSync(PRLIMIT))("a SQLite file that can grow no more", async () => {
  const { url, child } = await startNode(await sqliteFile());
  const allow = (bytes) => execFileSync(PRLIMIT, [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
  async function fill() {
    allow(1);
    await eventually(async () => expect((await fetch(`${url}/health`)).status).toBe(503));
  }
  await survivesFullDisk(url, fill, () => allow("unlimited"));
});

describeStores(
  (newStore) => {
    test("killed at random moments, the server loses no acknowledged move, and no player's time", async () => {
      const [store, port] = [await newStore(), await freePort()];
      let node = await startNode(store, port);
      const load = await keepPlaying([node.url], 5);
      const { a, b } = await pair([node.url], "trouble", { clock: { initial: 600_000 } });
      for (let kill = 0; kill < 3; kill++) {
        await sleep(Math.random() * 200);
        await node.kill();
        const { clocks, startsAt } = a.observation;
        const before = timeLeft(clocks, 0, Date.now());
        await sleep(kill === 0 ? 1000 : 0);
        node = await startNode(store, port);
        if (kill === 0) {
          const after = await until(a, (seen) => seen.startsAt !== startsAt);
          expect(after.clocks.remaining[0]).toBeGreaterThan(before - 100);
        }
        await load.goesOn();
      }
      await load.finish(node.url);
      // The log still has Bob on the nodes that were killed.
      b.close();
      await until(a, () => !a.seats[1].isConnected);
    });
  },
  (newStore, postgres) => {
    /** For the tests in which no node dies or freezes, they are in this process. */
    async function serveHere(store) {
      return (await serve({ store, games: [trouble], limits: { messagesPerSecond: 10_000 } })).url;
    }
    async function twoNodes() {
      const store = await newStore();
      return Promise.all([serveHere(store), serveHere(store)]);
    }

    test("of two actions that race through two nodes, one stands and the other is stale", async () => {
      const urls = await twoNodes();
      const { ann, bob, a, b } = await pair(urls, "trouble");
      const twins = [
        [a, await player(urls[1], { token: ann.token }).open("trouble", a.id)],
        [await player(urls[0], { token: bob.token }).open("trouble", a.id), b],
      ];
      const winners = [];
      while (winners.length < 30) {
        const [left, right] = twins[winners.length % 2];
        const results = await Promise.allSettled([left.act("a"), right.act("b")]);
        const faults = results.map(({ reason }) => reason?.fault ?? "none");
        expect([...faults].sort()).toEqual(["none", "stale"]);
        winners.push("ab"[faults.indexOf("none")]);
        for (const match of twins.flat()) await until(match, ({ step }) => step === winners.length);
      }
      for (const match of twins.flat()) expect(actionsOf(match)).toEqual(winners);
    });

    test("a node that is frozen holds nothing up, and repeats nothing when it wakes", async () => {
      const store = await newStore();
      const frozen = await startNode(store);
      const urls = [frozen.url, (await serve({ store, games: [trouble, catchGame] })).url];
      const worms = await pair([...urls].reverse(), "catch");
      const { ann, a, b } = await pair(urls, "trouble");
      await until(worms.a, ({ step }) => step > 0);
      const frozenSocket = ann.wire.socket;
      frozen.child.kill("SIGSTOP");
      // This waits in the frozen node's socket, and is sent again through the other.
      const acting = a.act("a");
      [ann.wire.url, frozenSocket.terminate] = [urls[1], () => {}];
      // Left to itself, the client gives up after five seconds. A query that was frozen for so long
      // may time out as the node wakes, and then the node rightly hangs up instead of answering.
      frozenSocket.onclose();
      await acting;
      await play([b, a], "b");
      const { step } = worms.a.observation;
      await until(worms.a, (seen) => seen.step > step + 2 && !worms.a.seats[1].isConnected);

      frozen.child.kill("SIGCONT");
      // It answers the action that waited, which it has found in the log.
      const answer = await new Promise((resolve) => {
        frozenSocket.on(
          "message",
          (frame) => /"(ok",\d+]|error")/.test(frame) && resolve(`${frame}`),
        );
        frozenSocket.on("close", (code) => resolve(`It hung up with ${code}.`));
      });
      expect(answer).toMatch(/"ok",\d+]/);
      await until(worms.a, () => worms.a.seats[1].isConnected);
      await worms.b.resign();
      await until(worms.a, ({ outcome }) => outcome);
      expect(worms.b.observation.view).toEqual(worms.a.observation.view);
      expect(actionsOf(await player(urls[0]).open("trouble", a.id))).toEqual(["a", "b"]);
      frozenSocket.close();
    });

    test("a Postgres that answers that its disk is full", async () => {
      const store = await newStore();
      const full = `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER fail BEFORE INSERT ON games_lines EXECUTE FUNCTION fail()`;
      await survivesFullDisk(
        await serveHere(store),
        () => sql(store, full),
        () => sql(store, "DROP FUNCTION fail CASCADE"),
      );
    });

    test("when Postgres crashes and comes back, moves wait, and none is lost", {
      concurrent: false,
    }, async () => {
      const urls = await twoNodes();
      const load = await keepPlaying(urls, 5);
      await load.goesOn();
      await postgres.crash();
      await eventually(async () => expect((await fetch(`${urls[0]}/health`)).status).toBe(503));
      await postgres.start();
      await load.goesOn();
      await load.finish(urls[1]);
    });
  },
  { concurrent: true },
);
