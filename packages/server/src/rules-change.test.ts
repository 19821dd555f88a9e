import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { replay } from "@games/core";
import { describe, expect, test } from "vitest";
import { openPostgres } from "./store/postgres";
import { MIGRATIONS } from "./store/schema";
import { openSqlite } from "./store/sqlite";
import { DICE, nim } from "./testing/nim.fixture";
import {
  eventually,
  pair,
  play,
  player,
  serve,
  steadyClock,
  timeOnlyForLoops,
  until,
} from "./testing/play.fixture";
import { describeStores, scratchFolder, sqliteFile } from "./testing/stores.fixture";

const BOB_WINS = { winner: 1, reason: "last stick" };
const fail = () => {
  throw new Error("the secret is swordfish");
};

/** A server that `edit` restarts with other rules, on the same store. Ann and Bob then come back. */
async function author(store) {
  let node = await serve({ store, games: [nim()] });
  const guest = (name) => player(node.url, { name, token: `${name}'s token, which is long` });
  let [ann, bob] = [guest("Ann"), guest("Bob")];
  return {
    async playMatch(actions, setup) {
      const { rules } = nim();
      const a = await ann.create(rules, { seats: ["me", "invite"], ...setup });
      const b = await bob.join(rules, a.invite);
      await until(a, () => a.status === "playing");
      await play([a, b], ...actions);
      return a;
    },
    async edit(changes) {
      await node.server.close();
      for (const client of [ann, bob]) client.close();
      node = await serve({ store, games: [nim(changes)] });
      [ann, bob] = [guest("Ann"), guest("Bob")];
      return { ann, bob, ...node };
    },
  };
}

describeStores(
  (newStore) => {
    test("a finished match keeps its result, position, log and record, whatever the rules become", async () => {
      const { playMatch, edit } = await author(await newStore());
      const before = await playMatch("3333");
      const { view, log, views } = before.observation;
      const record = await before.record();
      const edits = [{ lastLoses: true }, { sticks: 15 }, { sticks: 6 }, { seats: 3 }];
      for (const changes of [...edits, { view: fail, render: fail }]) {
        const { ann, url } = await edit(changes);
        const match = await ann.open("nim", before.id);
        expect(match.observation).toMatchObject({ outcome: BOB_WINS, view, log, views, step: 4 });
        expect(match.text.outcome).toBe("Bob wins: last stick.");
        expect(await match.record()).toEqual(record);
        await expect(match.act("1")).rejects.toMatchObject({ code: "game-over" });
        expect(await ann.myMatches()).toMatchObject([{ status: "over", outcome: BOB_WINS }]);
        const watched = await player(url).open("nim", before.id);
        expect(watched.observation).toMatchObject({ outcome: BOB_WINS, view, views: null });
        await expect(watched.record()).rejects.toMatchObject({ fault: "no-record" });
      }
      const { ann, bob } = await edit({ sticks: 15 });
      const [a, b] = [await ann.open("nim", before.id), await bob.open("nim", before.id)];
      await expect(a.drawings(0)).rejects.toThrow(/rules have changed/);
      await a.rematch();
      expect((await b.rematch()).observation.view).toEqual({ sticks: 15, turn: 0 });
    });

    test("a running match is held while it replays to something else, and then goes on", async () => {
      const { playMatch, edit } = await author(await newStore());
      const { id } = await playMatch("333");
      for (const [changes, cause] of [
        [{ sticks: 15 }, /no longer give what its players saw/],
        [{ sticks: 6 }, /now refuse its step 3/],
        [{ view: fail }, /now fail on it\.$/],
      ]) {
        const { bob, log } = await edit(changes);
        const match = await bob.open("nim", id);
        expect([match.status, match.rulesChange]).toEqual(["held", expect.stringMatching(cause)]);
        expect(match.observation).toMatchObject({ view: null, legalActions: [], outcome: null });
        await expect(match.act("3")).rejects.toMatchObject({ fault: "held" });
        expect(await bob.myMatches()).toMatchObject([{ status: "held" }]);
        expect(log).toContainEqual(
          expect.objectContaining({ event: "rules-changed", cause: match.rulesChange }),
        );
        expect(bob.wire.received.join()).not.toContain("swordfish");
      }
      const { bob, log } = await edit({});
      // Nobody has to open it.
      await eventually(() => expect(log.map(({ event }) => event)).toContain("match-playing"));
      const match = await bob.open("nim", id);
      await match.act("3");
      expect([match.observation.outcome, match.rulesChange]).toEqual([BOB_WINS, null]);
    });

    test("matches that the release stored keep their results and their chance", async () => {
      const store = await newStore();
      const released = MIGRATIONS.slice(0, 2);
      const database = await (store.startsWith("postgres")
        ? openPostgres(store, "test", released)
        : openSqlite(store, released));
      const dump = readFileSync(new URL("store/fixtures/version-2.sql", import.meta.url), "utf8");
      for (const statement of dump.trim().split("\n")) await database.query(statement);
      await database.close();
      const [over, running, rolled] = dump.match(/(?<=games_matches VALUES \(')\w+/g);
      const { edit } = await author(store);

      for (const sticks of [15, 6]) {
        const match = await (await edit({ sticks })).bob.open("nim", over);
        expect(match.observation).toMatchObject({ outcome: BOB_WINS, view: null });
        expect([match.status, match.text.outcome]).toEqual(["over", "Bob wins: last stick."]);
      }
      expect((await (await edit({ sticks: 9 })).bob.open("nim", running)).status).toBe("held");
      // Once they have been opened under rules that replay them, they are kept as new ones are.
      let { bob } = await edit({ lastLoses: true });
      expect((await bob.open("nim", over)).observation.outcome).toEqual(BOB_WINS);
      const resumed = await bob.open("nim", running);
      await until(resumed, () => resumed.status === "playing");
      ({ bob } = await edit({ sticks: 15 }));
      const { observation } = await bob.open("nim", over);
      expect(observation).toMatchObject({ outcome: BOB_WINS, view: { sticks: 0 } });
      expect((await bob.open("nim", running)).status).toBe("held");

      const match = await (await edit(DICE)).bob.open("dice-nim", rolled);
      expect(match.observation.log.map(({ events }) => events[0].taken)).toEqual([59, 24, 33]);
      await match.resign();
      expect(replay(nim(DICE).rules, await match.record()).view(0).sticks).toBe(884);
    });
  },
  (newStore) => {
    test("a match stays held while a node with other rules is up, and no longer", async () => {
      const store = await newStore();
      const old = await serve({ store, games: [nim()] });
      const { ann, a, b } = await pair([old.url], "nim");
      await play([a, b], "3");
      const edited = await serve({ store, games: [nim({ sticks: 15 })] });
      await player(edited.url, { token: ann.token }).open("nim", a.id);
      await until(b, () => b.status === "held");
      await expect(b.act("1")).rejects.toMatchObject({ fault: "held" });
      await edited.server.close();
      await until(b, () => b.status === "playing");
      await b.act("1");
      expect(b.observation.view.sticks).toBe(8);
    });
  },
);

describe("a running match", () => {
  const extra = (taken) => [{ type: "sighed" }, { taken, type: "took", loudly: true }];
  test.each([
    ["a new view key", { view: (state) => ({ hint: "Take one", turn: state.turn, ...state }) }],
    ["new words", { render: ({ sticks }) => "|".repeat(sticks), reason: "none left" }],
    ["a new event, or key of one", { events: extra }],
  ])("goes on after %s, and after the next restart", async (_, changes) => {
    const { playMatch, edit } = await author(await sqliteFile());
    const { id } = await playMatch("333");
    await (await (await edit(changes)).bob.open("nim", id)).act("1");
    const match = await (await edit(changes)).ann.open("nim", id);
    expect([match.status, match.observation.view.sticks]).toEqual(["playing", 2]);
  });

  test.each([
    ["its first position", "", { sticks: 15 }],
    ["an event", "33", { events: (taken) => [{ type: "took", taken: -taken }] }],
    ["one seat's view", "33", { view: (state, seat) => ({ ...state, turn: seat === 1 ? 7 : 0 }) }],
  ])("is held after a change to %s, and can be called off", async (_, actions, changes) => {
    const { playMatch, edit } = await author(await sqliteFile());
    const { id } = await playMatch(actions);
    const { ann, url } = await edit(changes);
    const watched = await player(url).open("nim", id);
    expect(watched.status).toBe("held");
    await expect(watched.resign()).rejects.toMatchObject({ fault: "spectator" });
    await (await ann.open("nim", id)).resign();
    const match = await (await edit({})).bob.open("nim", id);
    expect([match.status, match.observation.outcome]).toEqual(["cancelled", null]);
  });

  test("loses nobody time or the game while it is held, even if nobody opens it", async () => {
    const skip = steadyClock();
    const { playMatch, edit } = await author(await sqliteFile());
    const { id, observation } = await playMatch("3", { clock: { initial: 20_000 } });
    const held = await edit({ sticks: 15 });
    await skip(90_000);
    expect(await held.bob.myMatches()).toMatchObject([{ status: "held" }]);
    const match = await (await edit({})).ann.open("nim", id);
    expect(match.observation.clocks.remaining).toEqual(observation.clocks.remaining);
    expect(match.observation.clocks.running).toEqual([1]);
    await expect(match.claim()).rejects.toMatchObject({ fault: "nothing-to-claim" });
  });

  test("keeps its position on a screen that had it", async () => {
    const store = await sqliteFile();
    const { server, url } = await serve({ store, games: [nim()] });
    const { a, b } = await pair([url], "nim");
    await play([a, b], "3");
    await server.close();
    await serve({ store, games: [nim({ sticks: 15 })] }, Number(new URL(url).port));
    await until(b, () => b.status === "held");
    expect(b.observation).toMatchObject({ view: { sticks: 9 }, legalActions: [], isPaused: true });
    expect(b.text.drawing).toContain("sticks: 9");
  });
});

test("a finished match opens after an edit that makes its module hang", {
  tags: "slow",
}, async () => {
  const [store, module] = [await sqliteFile(), join(scratchFolder(), "nim.mjs")];
  const fixtures = fileURLToPath(new URL("testing", import.meta.url));
  const imports = `import { nim } from "${fixtures}/nim.fixture.js";
    import { loopForEver } from "${fixtures}/trouble.fixture.js";`;
  function serveWith(changes, limits) {
    writeFileSync(module, `${imports} export default nim(${changes});`);
    return serve({ store, games: [module], limits });
  }
  const first = await serveWith("{}");
  const { a, b } = await pair([first.url], "nim");
  await play([a, b], ..."3333");
  await first.server.close();
  const { url } = await serveWith("{ events: loopForEver }", timeOnlyForLoops());
  const { observation } = await player(url).open("nim", a.id);
  expect(observation).toMatchObject({ outcome: BOB_WINS, view: { sticks: 0 } });
});

test("a match that waits is called off if its table can no longer be set up", async () => {
  const { edit } = await author(await sqliteFile());
  const { invite } = await (await edit({})).ann.create("nim", { seats: ["me", "invite"] });
  const { bob } = await edit({ seats: 3 });
  await expect(bob.join("nim", invite)).rejects.toMatchObject({ fault: "cancelled" });
});

test.each([
  ["Math.random()", () => Math.ceil(Math.random() * 3)],
  ["Date.now()", () => 1 + (Date.now() % 3)],
])("a rule that calls %s is refused at once, by name", async (call, roll) => {
  const seen = nim({ view: () => ({ luck: roll() }) });
  const { url, log } = await serve({ games: [nim({ roll }), seen] });
  const { ann, a } = await pair([url], "dice-nim");
  const message = expect.stringMatching(new RegExp(`${call.slice(0, -2)}.* rng`));
  await expect(a.act("1")).rejects.toMatchObject({ message });
  expect(log).toContainEqual(expect.objectContaining({ event: "game-failed", error: message }));
  expect((await ann.open("dice-nim", a.id)).observation.step).toBe(0);
  await expect(ann.create("nim", { seats: ["me", "invite"] })).rejects.toMatchObject({ message });
});
