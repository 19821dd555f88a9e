import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { join } from "node:path";
import { catchRules } from "@games/catch";
import { moonchessRules } from "@games/moonchess";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  pair,
  play,
  player,
  rawSocket,
  serve,
  steadyClock,
  TROUBLE,
  timeOnlyForLoops,
  until,
} from "./testing/play.fixture";
import { scratchFolder } from "./testing/stores.fixture";

const INVITE = { seats: ["me", "invite"] };

describe("who may connect", () => {
  test("a page must be the server's own, or on its list", async () => {
    const { url } = await serve({ origins: ["https://Friend.example/"] });
    for (const origin of [url, "https://friend.example"]) await rawSocket(url, { origin });
    for (const origin of ["https://other.example", "null", "http://127.0.0.1:1"]) {
      await expect(rawSocket(url, { origin })).rejects.toThrow("403");
    }
  });

  test("sockets are limited, in all and for each address that the proxy names", async () => {
    const { url } = await serve({ proxies: 1, limits: { sockets: 3, socketsPerAddress: 1 } });
    const from = (addresses) => rawSocket(url, { headers: { "X-Forwarded-For": addresses } });
    await Promise.all([from("192.0.2.1"), from("2001:db8::1")]);
    await expect(from("192.0.2.9, 192.0.2.1")).rejects.toThrow("429");
    await expect(from("2001:db8:0:0:5::2")).rejects.toThrow("429");
    for (const spelling of ["::ffff:192.0.2.1", "192.0.2.1:4711", "2001:0DB8::7"]) {
      await expect(from(spelling)).rejects.toThrow("429");
    }
    await from("192.0.2.2");
    await expect(from("192.0.2.3")).rejects.toThrow("503");
  });

  test("another protocol, other rules and a short token are refused by name", async () => {
    const { url } = await serve();
    const { error } = await (await rawSocket(url)).hello(undefined, 2);
    expect(error.message).toMatch(/speaks version 1 of the protocol, and the client version 2/);
    const newer = player(url).create({ ...moonchessRules, version: 99 }, INVITE);
    await expect(newer).rejects.toMatchObject({ fault: "wrong-version" });
    await expect(player(url, { token: "ann" }).games()).rejects.toMatchObject({
      fault: "unauthorized",
    });
  });

  test("on a user's own HTTP server, with the user's own identities", async () => {
    const users = { a1: { id: "1", name: "Ann" }, a2: { id: "1" } };
    const { server } = await serve({ identify: async ({ token }) => users[token] ?? null });
    const http = createHttpServer((_, response) => response.end("mine"));
    onTestFinished(() => void http.close());
    server.attach(http, "/games");
    await once(http.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${http.address().port}`;
    const get = async (path) => (await fetch(url + path)).text();
    expect([await get("/health"), await get("/games/other")]).toEqual(["mine", "mine"]);
    expect(JSON.parse(await get("/games/health")).status).toBe("ok");

    const as = (token) => player(`${url}/games`, { token, name: "Impostor" });
    const match = await as("a1").create(moonchessRules, INVITE);
    const again = await as("a2").open(moonchessRules, match.id);
    expect(again.observation).toMatchObject({ seat: 0, names: ["Ann", "Player 2"] });
    await expect(as("a3").games()).rejects.toMatchObject({ fault: "unauthorized" });
    await server.close();
    expect(await get("/games/health")).toBe("mine");
  });

  test.for(["sesame", ""])(
    "an identify that throws is logged without the token %j",
    async (token) => {
      const identify = () => Promise.reject(new Error(`no user ${token}`));
      const { url, log } = await serve({ identify });
      await expect(player(url, { token }).games()).rejects.toMatchObject({ fault: "unauthorized" });
      expect(log.at(-1).error).toBe(token ? "no user [token]" : "no user ");
    },
  );

  test("the site's pages are marked, and nothing outside it or hidden in it is served", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "site"));
    for (const file of ["secret", "site/.env", "site/index.html"]) {
      writeFileSync(join(folder, file), "<head></head>");
    }
    const { url } = await serve({ site: join(folder, "site") });
    expect(await (await fetch(`${url}/?a=1`)).text()).toContain('<meta name="games-server"');
    for (const path of ["/.env", "/..%2fsecret", "/%"]) {
      expect((await fetch(url + path)).status).toBe(404);
    }
  });
});

describe("limits", () => {
  test("on the size of a message, and on their rate", async () => {
    steadyClock();
    const { url } = await serve({ limits: { messagesPerSecond: 2 } });
    const options = { fen: "é".repeat(20_000) };
    const large = player(url).create(moonchessRules, { ...INVITE, options });
    await expect(large).rejects.toMatchObject({ fault: "too-large" });
    const [first, second] = [await rawSocket(url), await rawSocket(url)];
    expect(await first.ask("hello", 0, options)).toBe(1009);
    await second.hello();
    const answers = await Promise.all(Array.from({ length: 100 }, () => second.ask("ping", 0)));
    expect([answers[0].ok, answers[99].error.fault]).toEqual([expect.anything(), "too-fast"]);
    for (let count = 0; count < 2000; count++) second.socket.send('[1,"ping",0]');
    await second.closed;
  });

  test("on wrong invites, on a player's matches, and on a node's", async () => {
    const limits = { guessesPerMinute: 1, matchesPerPlayer: 1, openMatches: 2 };
    const { url } = await serve({ limits });
    const [ann, eve] = [player(url), player(url)];
    const { invite, close } = await ann.create(moonchessRules, INVITE);
    await expect(eve.lookUp("0000000000")).rejects.toMatchObject({ fault: "not-found" });
    await expect(eve.join(moonchessRules, invite)).rejects.toMatchObject({ fault: "too-fast" });
    close();
    await expect(ann.create(moonchessRules, INVITE)).rejects.toThrow("1 unfinished matches");
    for (const other of [player(url), player(url)]) await other.create(moonchessRules, INVITE);
    await expect(eve.create(moonchessRules, INVITE)).rejects.toThrow("too many matches open");
  });

  test("on a match's length, and on how long an invite waits", async () => {
    const { a, b } = await pair(
      [(await serve({ limits: { entriesPerMatch: 2 } })).url],
      "moonchess",
    );
    await play([a, b], "a2b3");
    await until(b, () => b.status === "cancelled");
    await expect(b.act("a4b5")).rejects.toMatchObject({ fault: "cancelled" });
    const lonely = await player((await serve({ limits: { inviteTime: 1 } })).url).create(
      "catch",
      INVITE,
    );
    await until(lonely, () => lonely.status === "cancelled");
  });

  test("on the tables in memory: one that is put away is laid again, and sent whole", async () => {
    const skip = steadyClock();
    const { url } = await serve({ limits: { restingTables: 1 } });
    const { ann, a, b } = await pair([url], moonchessRules);
    await play([a, b], "a2b3");
    await skip(10);
    await pair([url], moonchessRules);
    await skip(6000);
    await play([a, b], "a4b5");
    expect(ann.wire.received.at(-1)).toMatch(/^\[\["table",1,\[\{/);
    expect(a.observation.log[0].events[0].move).toBe("a2b3");
  });

  test("without glide, a script's presses come no faster than the beat", async () => {
    const skip = steadyClock();
    const { a } = await pair([(await serve()).url], catchRules, { options: { glide: false } });
    await expect(a.act("down")).rejects.toMatchObject({ fault: "paused" });
    await skip(3000);
    await a.act("down");
    const started = a.now();
    const flood = await Promise.allSettled(Array.from({ length: 30 }, () => a.act("down")));
    expect(flood.at(-1).reason.fault).toBe("too-fast");
    for (let press = 0; press < 3; press++) await a.act("down");
    expect(a.observation.step).toBeGreaterThan(4);
    expect(a.observation.step).toBeLessThan(3 + (a.now() - started) / 125);
  });

  test("a client that does not read is dropped, and the rest play on", {
    tags: "slow",
  }, async () => {
    const { url, log } = await serve({ games: [TROUBLE], limits: { unreadBytes: 2e6 } });
    const { a, b } = await pair([url], "trouble");
    const eve = await rawSocket(url);
    await eve.hello();
    await eve.ask("open", 1, { game: "trouble", id: a.id });
    eve.socket.pause();
    while (!log.some(({ event }) => event === "client-dropped")) await play([a, b], "shout");
    await play([a, b], "a");
    expect([a.isConnected, b.isConnected]).toEqual([true, true]);
  });
});

test("no request is a fault of the server's, and none moves another's seat", {
  tags: "slow",
}, async () => {
  const limits = { messagesPerSecond: 1e6, lobbyRequestsPerMinute: 1e6, guessesPerMinute: 1e6 };
  const { url, log } = await serve({ limits });
  const { a, b } = await pair([url], moonchessRules);
  const eve = await rawSocket(url);
  await eve.hello();
  const or = (...values) =>
    fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...values) }, fc.jsonValue());
  const setup = fc.record(
    {
      seats: or(["me", "invite"], ["invite", "invite"], ["me", "me"]),
      options: or({}),
      clock: or(null),
    },
    { requiredKeys: ["seats"] },
  );
  const details = fc.record(
    {
      game: or("moonchess", "battleship", "__proto__"),
      id: or(a.id),
      invite: or(a.invite),
      name: or("\0"),
      words: or(true),
      setup,
    },
    { requiredKeys: ["game"] },
  );
  const opening = fc.tuple(
    fc.constantFrom("create", "quick", "join", "open", "rematch"),
    fc.nat(3),
    details,
  );
  const types =
    "act resign offer answer claim record close look-up mine hello undo pause resume time";
  const values = or("a2b3", "draw", true, 0, a.id);
  const other = fc.tuple(fc.constantFrom(...types.split(" ")), fc.nat(3), values, or(0, 1));
  const accepted = new Set();
  for (const request of fc.sample(fc.oneof(opening, other), { numRuns: 1500, seed: 13 })) {
    const { error, ...answer } = await eve.ask(...request);
    if ("ok" in answer) accepted.add(request[0]);
    else expect(error.code).not.toBe("unavailable");
  }
  expect([...accepted]).toEqual(expect.arrayContaining(["create", "open", "resign", "look-up"]));
  for (const type of ["undo", "pause", "resume", "time", "join"])
    expect(accepted).not.toContain(type);

  const deep = `[9,"create",1,{"game":"catch","setup":{"seats":["me"],"options":${"[".repeat(15e3)}${"]".repeat(15e3)}}}]`;
  eve.socket.send(deep);
  await eve.ask("create", 1, { game: "catch", setup: INVITE });
  for (const frame of ["", "null", "{}", "[]", '["1","ping",0]', Buffer.from([255, 0])]) {
    const { socket, closed } = await rawSocket(url);
    socket.send(frame);
    expect(await closed).toBe(1008);
  }
  expect(log.filter(({ level }) => level !== "info")).toEqual([]);
  expect(a.observation).toMatchObject({ revision: 1, offer: null, outcome: null });
  await play([a, b], "a2b3");
});

describe("a user's game that goes wrong", { tags: "slow" }, () => {
  test("an exception or an exit refuses that action alone, and tells the players nothing", async () => {
    const { url, log } = await serve({ games: [TROUBLE] });
    const [one, two] = [await pair([url], "trouble"), await pair([url], "trouble")];
    for (const action of ["throw", "exit"]) {
      await expect(one.a.act(action)).rejects.toMatchObject({ fault: "game-failed" });
      for (const { a, b } of [one, two]) await play([a, b], "a", "b");
    }
    expect(one.b.observation.view.count).toBe(4);
    expect(one.ann.wire.received.join()).not.toContain("swordfish");
    expect(JSON.stringify(log)).toContain("swordfish");
  });

  test("while a step and some options loop for ever, other matches are made and played", async () => {
    const { url } = await serve({ games: [TROUBLE], limits: { stepTime: 1e9, optionsTime: 1e9 } });
    const [one, two] = [await pair([url], "trouble"), await pair([url], "trouble")];
    const stuck = [
      one.a.act("loop"),
      one.ann.create("trouble", { ...INVITE, options: { how: "loop" } }),
    ];
    Promise.allSettled(stuck);
    await one.ann.games();
    const three = await pair([url], "trouble", { options: {} });
    for (const { a, b } of [two, three]) await play([a, b], "a", "b");
    expect(one.b.observation.step).toBe(0);
    one.ann.close();
  });

  test("past their time, a step and options are refused, and a bot forfeits", async () => {
    const { url } = await serve({ games: [TROUBLE], limits: timeOnlyForLoops() });
    const { ann, a, b } = await pair([url], "trouble");
    const costly = ann.create("trouble", { ...INVITE, options: { how: "loop" } });
    await expect(costly).rejects.toMatchObject({ code: "bad-options", fault: "too-costly" });
    await expect(a.act("loop")).rejects.toMatchObject({ fault: "game-failed" });
    await play([a, b], "a");
    for (const bot of ["thrower", "looper", "cheat"]) {
      const match = await ann.create("trouble", { seats: [bot, "me"] });
      const { outcome } = await until(match, (seen) => seen.outcome);
      expect(outcome).toEqual({ winner: 1, reason: "forfeit" });
    }
  });
});
