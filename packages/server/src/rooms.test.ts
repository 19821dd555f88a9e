import { battleshipRules } from "@games/battleship";
import { catchRules } from "@games/catch";
import { defineGame, text } from "@games/core";
import { moonchessRules } from "@games/moonchess";
import { expect, test } from "vitest";
import blurt from "../../../examples/blurt";
import {
  eventually,
  GAMES,
  LOADER,
  pair,
  play,
  player,
  rawSocket,
  serve,
  steadyClock,
  until,
} from "./testing/play.fixture";
import { describeStores, sqliteFile } from "./testing/stores.fixture";

const BLURT = new URL("../../../examples/blurt.ts", import.meta.url);
const NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve"];
const refusal = (fault, message = expect.any(String)) => ({ fault, message });

/** An open room of Blurt, whose people take turns at the nodes. */
async function gather(urls, count, rules = blurt.rules) {
  const clients = NAMES.slice(0, count).map((name, at) => player(urls[at % urls.length], { name }));
  const all = [await clients[0].create(rules, { seats: "open" })];
  for (const client of clients.slice(1)) all.push(await client.join(rules, all[0].invite));
  const everyone = (isDone) => Promise.all(all.map((match) => until(match, isDone)));
  return { clients, all, everyone };
}

describeStores((newStore) => {
  async function nodes() {
    const settings = { store: await newStore(), games: [blurt] };
    const { url } = await serve(settings);
    return settings.store.startsWith("postgres") ? [url, (await serve(settings)).url] : [url];
  }

  test("people come, choose teams and go, and the host starts with the rest", async () => {
    const { clients, all } = await gather(await nodes(), 5);
    const [ann, bob, cat, dan, eve] = all;
    expect(bob).toMatchObject({ isOpen: true, fewestSeats: 3, host: 0, isHost: false });
    expect(bob.observation).toMatchObject({ view: null, prompts: [] });
    expect(await clients[1].lookUp(ann.link)).toMatchObject({ isOpen: true, options: {} });
    await expect(bob.start()).rejects.toMatchObject(refusal("not-host"));
    await expect(bob.remove(0)).rejects.toMatchObject(refusal("not-host"));
    await expect(bob.sit(0)).rejects.toMatchObject(refusal("taken"));

    await ann.remove(4);
    await until(eve, () => eve.wasRemoved);
    expect([eve.observation.seat, eve.invite]).toEqual([null, null]);
    await expect(clients[4].join("blurt", ann.invite)).rejects.toMatchObject(refusal("removed"));
    expect(await clients[4].myMatches()).toEqual([]);
    await cat.sit("Moons");
    await dan.sit(8);
    await ann.leave();
    await until(bob, () => bob.isHost);
    await bob.start();
    await Promise.all(all.map((match) => until(match, () => match.status === "playing")));
    // Three seats have one Moon, so one of the two who chose that team is a Sun.
    expect(bob.observation.names).toEqual(["Dan", "Bob", "Cat"]);
    expect(all.map(({ observation }) => observation.seat)).toEqual([null, 1, 2, 0, null]);
    expect(all.map(({ observation }) => observation.view.word !== null)).toEqual(
      all.map((match) => match === dan),
    );
    await expect(cat.leave()).rejects.toMatchObject(refusal("started"));
  });

  test("of answers at once, one counts, and the rest are told whose", async () => {
    const { all, everyone } = await gather(await nodes(), 4, "blurt");
    await all[0].start();
    const { word } = all[0].observation.view;
    await all[0].act(`clue "it's what it is"`);
    await everyone(({ isRace }) => isRace);
    expect(all[1].observation.endsAt).toBeGreaterThan(all[1].now());
    expect(all[1].text.log).toEqual([["Ann says: it's what it is"]]);
    await all[3].act("wait");
    expect(all[3].observation.prompts.map(({ move }) => move)).toEqual(["guess"]);
    expect(all[3].observation.legalActions).toContain(`guess word=${word}`);

    const results = await Promise.allSettled(all.slice(1).map((one) => one.act(`guess ${word}`)));
    const first = 1 + results.findIndex(({ status }) => status === "fulfilled");
    const late = refusal("too-late", `Too late: ${NAMES[first]} was first.`);
    expect(results.flatMap(({ reason }) => reason ?? [])).toMatchObject([late, late]);
    await everyone(({ isRace, step }) => !isRace && step === 2);
    expect(all[0].observation.events[0]).toMatchObject({ type: "guess", seat: first });
  });
});

test.each([
  ["a team wins", blurt, [0, 2]],
  ["no partner wins", { ...blurt, teams: undefined, isCooperative: true }, []],
])("%s by a claim, and the lists say so", async (_, game, winners) => {
  const { url } = await serve({ games: [game], limits: { slowClaimTime: 1, claimTime: 1 } });
  const { clients, all } = await gather([url], 4);
  await all[0].start();
  for (const client of clients.slice(1)) client.close();
  await until(all[0], () => all[0].seats.filter(({ isConnected }) => isConnected).length === 1);
  await eventually(() =>
    expect(Math.max(...all[0].seats.map((seat) => seat.claimableAt))).toBeLessThan(Date.now()),
  );
  await all[0].claim();
  const outcome = { winners, reason: "abandoned" };
  expect(await clients[0].myMatches()).toMatchObject([{ outcome }]);
});

test("a time limit stands while the server is down, and then passes with nobody thrown out", async () => {
  const skip = steadyClock();
  const settings = { store: await sqliteFile(), games: [blurt] };
  const { server, url } = await serve(settings);
  const { clients, all } = await gather([url], 3);
  await all[0].start();
  for (const client of clients) client.close();
  await server.close();
  await skip(600_000);
  const { token } = clients[0];
  const back = await player((await serve(settings)).url, { token }).open(blurt.rules, all[0].id);
  const { step, endsAt } = await until(back, ({ startsAt }) => startsAt);
  expect([step, endsAt - back.now() > 50_000]).toEqual([0, true]);
  await skip(64_000);
  expect(await until(back, ({ step }) => step === 1)).toMatchObject({ left: [], outcome: null });
});

test("the host fills a room with bots, which leave people a moment in a race", {
  tags: "slow",
}, async () => {
  const { url } = await serve({ games: [BLURT] });
  const { clients, all } = await gather([url], 1);
  const [ann] = all;
  expect(await clients[0].games()).toMatchObject([
    { seatRange: { min: 3, max: 10 }, options: { seats: 3 }, teams: ["Suns", "Moons", "Suns"] },
  ]);
  await ann.addBot("random", 7);
  await expect(ann.start()).rejects.toMatchObject(refusal("too-few"));
  await ann.start({ fill: "random" });
  expect(ann.observation.bots).toEqual([null, "random", "random"]);
  await ann.act("clue clue=hello");
  const { revision, endsAt } = ann.observation;
  await until(ann, (seen) => seen.revision > revision);
  expect(ann.now() - (endsAt - 15_000)).toBeGreaterThan(1400);
});

test("a guest who resigns before the start only leaves, and an absent host is replaced", async () => {
  const { url } = await serve({ limits: { claimTime: 1 } });
  const [ann, bob, cat] = ["Ann", "ann", "Cat"].map((name) => player(url, { name }));
  const setup = { seats: ["me", "invite", "invite"], options: { players: 3 } };
  const a = await ann.create("liars-dice", setup);
  await (await cat.join("liars-dice", a.invite)).resign();
  const b = await bob.join("liars-dice", a.invite);
  expect(b.observation.names.slice(0, 2)).toEqual(["Ann", "ann 2"]);
  a.close();
  await until(b, () => b.isHost);
  await b.remove(0);
  await b.leave();
  expect([b.status, b.cancelledBy]).toEqual(["cancelled", 1]);
});

test.each([
  [moonchessRules, { clock: { initial: 60_000 } }],
  [catchRules, {}],
])("a timed match and its rematch wait until all are there: %#", async (rules, setup) => {
  const { url } = await serve();
  const [ann, bob] = [player(url), player(url)];
  async function arriveLate(early, enter) {
    early.close();
    await ann.ping();
    const b = await enter();
    expect([b.status, b.seats.map(({ isTaken }) => isTaken)]).toEqual(["waiting", [true, true]]);
    const a = await ann.open(rules, early.id);
    expect(a.status).toBe("playing");
    return [a, b];
  }
  const made = await ann.create(rules, { seats: ["me", "invite"], ...setup });
  const [a, b] = await arriveLate(made, () => bob.join(rules, made.invite));
  await a.resign();
  await arriveLate(await a.rematch(), () => b.rematch());
});

test("a timed match waits until a hidden screen has been looked at", async () => {
  const { url } = await serve();
  const ann = player(url);
  const a = await ann.create(catchRules, { seats: ["me", "invite"] });
  a.setHidden(true);
  await ann.ping();
  const b = await player(url).join(catchRules, a.invite);
  expect(b.seats).toMatchObject([{ isConnected: true, isAwaited: true }, { isAwaited: false }]);
  // Two tabs of one window are never in sight together.
  b.setHidden(true);
  a.setHidden(false);
  await until(b, () => b.status === "playing");
});

test("a screen that comes into sight while its match is opening is not waited for", async () => {
  const { url } = await serve();
  const { ask, hello } = await rawSocket(url);
  await hello();
  await Promise.all([ask("quick", 1, { game: "catch", isHidden: true }), ask("hide", 1, false)]);
  expect((await player(url).quickMatch(catchRules)).status).toBe("playing");
});

test("a stranger takes the seat of one who keeps a quick match from starting", async () => {
  const { url } = await serve();
  const ann = player(url);
  const a = await ann.quickMatch(catchRules);
  a.setHidden(true);
  await ann.ping();
  expect((await player(url).quickMatch(catchRules)).status).toBe("waiting");
  expect(await player(url).quickMatch(catchRules)).toMatchObject({ id: a.id, status: "playing" });
  await until(a, ({ seat }) => seat === null);
});

test("a long move is taken, and a later time limit waits for one who was never there", async () => {
  const letters = defineGame({
    id: "letters",
    seats: 2,
    setup: () => ({ letter: "" }),
    active: ({ letter }) => (letter ? { all: 1, within: 60_000 } : 0),
    moves: (move) => ({
      write: move({
        args: () => ({ letter: text(1000, ["hi"]) }),
        play: (state, args) => void Object.assign(state, args),
      }),
    }),
    outcome: () => null,
    view: (state) => state,
  });
  const { url } = await serve({ games: [letters] });
  const ann = player(url);
  const made = await ann.create(letters.rules, { seats: ["invite", "me"] });
  made.close();
  await ann.ping();
  const b = await player(url).join(letters.rules, made.invite);
  await b.act(letters.action("write", { letter: "é".repeat(1000) }));
  expect((await until(b, ({ isPaused }) => isPaused)).endsAt).toBeNull();
  const { view } = await until(await ann.open(letters.rules, made.id), ({ endsAt }) => endsAt);
  expect(view.letter).toHaveLength(1000);
});

test("a rival who keeps the clocks from starting can be claimed against", async () => {
  const { url } = await serve({ limits: { claimTime: 1 } });
  const { a, b } = await pair([url], battleshipRules, { clock: { initial: 60_000 } });
  await play([a, b], "auto");
  expect(a.seats.map(({ claimableAt }) => claimableAt !== null)).toEqual([false, true]);
  await expect(b.claim()).rejects.toMatchObject(refusal("nothing-to-claim"));
  await eventually(() => a.claim());
  expect(a.observation.outcome).toEqual({ winner: 0, reason: "abandoned" });
});

test("a declined offer or rematch is told, and no longer shows as offered", async () => {
  const { a, b } = await pair([(await serve()).url], moonchessRules);
  await a.offer("draw");
  await until(b, ({ offer }) => offer);
  await b.answer(false);
  await until(a, () => a.declined);
  expect(a.declined).toEqual({ kind: "draw", seat: 1, offeredBy: 0 });
  await a.resign();
  expect(a.declined).toBeNull();
  const again = await a.rematch();
  await b.declineRematch();
  expect(b).toMatchObject({ rematchId: null, rematchDeclinedBy: 1 });
  await until(again, () => again.status === "cancelled" && again.cancelledBy === 0);
  await (await a.rematch()).leave();
  await until(b, () => b.rematchDeclinedBy === 0 && !b.seats[0].wantsRematch);
});

test("an invite shows the options that are no secret, and a match whether it has takebacks", async () => {
  const ann = player((await serve()).url);
  async function shown(game, options) {
    const match = await ann.create(game, { seats: ["me", "invite"], options });
    return [(await ann.lookUp(`Join me: ${match.link}.`)).options, match.allowsTakebacks];
  }
  expect(await shown("battleship", { mode: "salvo" })).toMatchObject([{ mode: "salvo" }, false]);
  expect(await shown("moonchess")).toMatchObject([{ variant: "moonchess" }, true]);
  expect(await shown("quidditch")).toMatchObject([{ home: { name: "Home" } }, false]);
  const [options] = await shown("catch", { hidden: [{ x: 7, y: 9, kind: "plus" }] });
  expect(options).toMatchObject({ glide: true });
  expect(options).not.toHaveProperty("hidden");
});

test("an unsent request shows as such, and is delivered once, after a close or a reload", async () => {
  const { url } = await serve({ games: GAMES });
  const [kept, told] = [new Map(), []];
  const storage = { getItem: (key) => kept.get(key) ?? null, setItem: kept.set.bind(kept) };
  const settings = {
    storage,
    onUndelivered: ({ action }, { fault }) => told.push([action, fault]),
  };
  const ann = player(url, settings);
  const a = await ann.create(battleshipRules, { seats: ["me", "invite"] });
  const b = await player(url).join(battleshipRules, a.invite);
  await until(a, () => a.status === "playing");
  ann.cut();
  await until(a, () => !a.isConnected);
  const action = a.observation.legalActions[1];
  const acting = a.act(action);
  expect(a.unsent).toMatchObject([{ type: "act", action, match: a.id }]);
  a.close();
  await acting;

  // The first is stored, but its answer is lost. The others never leave the page.
  const again = await ann.open(battleshipRules, a.id);
  ann.wire.isDeaf = true;
  const answers = [again.act("auto")];
  await until(b, ({ step }) => step === 2);
  ann.wire.socket.send = () => {};
  answers.push(again.act("auto"), again.resign());
  ann.close();
  await Promise.allSettled(answers);
  player(url, { ...settings, token: ann.token });
  await until(b, ({ outcome }) => outcome);
  await eventually(() => expect([...kept.values()]).toEqual(["[]"]));
  expect([b.observation.step, told]).toEqual([2, [["auto", "stale"]]]);
});

test("bots alone play only while someone watches", { tags: "slow" }, async () => {
  const { url, health } = await serve({ games: ["battleship"], loader: LOADER });
  const ann = player(url);
  const first = await ann.create("battleship", { seats: ["random", "random"] });
  await until(first, ({ step }) => step > 0);
  first.close();
  await eventually(async () => expect((await health()).matches).toBe(0));
  expect(await ann.myMatches()).toMatchObject([{ status: "playing" }]);
  const again = await ann.open("battleship", first.id);
  const { step } = again.observation;
  await until(again, (seen) => seen.step > step);
  await again.resign();
  expect(again.status).toBe("cancelled");
});
