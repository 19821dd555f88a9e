import { battleshipRules } from "@games/battleship";
import { catchRules } from "@games/catch";
import { createRng, pick, replay } from "@games/core";
import { moonchessRules } from "@games/moonchess";
import { Table, timeLeft } from "@games/table";
import { expect, test } from "vitest";
import {
  clockOf,
  eventually,
  GAMES,
  LOADER,
  pair,
  play,
  player,
  serve,
  steadyClock,
  steer,
  until,
} from "./testing/play.fixture";
import { freePort } from "./testing/postgres.fixture";
import { describeStores, sqliteFile } from "./testing/stores.fixture";

describeStores((newStore) => {
  /** Wherever the store allows it, the two players are on two nodes. */
  async function nodes(settings) {
    const store = settings?.store ?? (await newStore());
    const first = await serve({ store, ...settings });
    const second = store.startsWith("postgres") ? await serve({ store, ...settings }) : first;
    return Object.assign([first.url, second.url], { first, second });
  }

  test.each([
    ["moonchess", { fen: "s1k2/4m/5/M4/2K1S w - - 30 16" }],
    ["battleship", { width: 5, height: 5, fleet: [3, 2] }],
    ["liars-dice", { dice: 2 }],
  ])("in a whole game of %s, all see what a local table shows them", async (id, options) => {
    const game = { ...GAMES.find(({ rules }) => rules.id === id), openAtEnd: "everyone" };
    const urls = await nodes({ games: [game] });
    const { a, b } = await pair(urls, game.rules, { options });
    const all = [a, b, await player(urls[1]).open(game.rules, a.id)];
    const [rng, seen] = [createRng(1), []];
    await expect(a.record()).rejects.toMatchObject({ fault: "not-over" });
    while (!a.observation.outcome) {
      await play(all, ({ legalActions }) => pick(legalActions, rng));
      seen.push(all.map(({ observation }) => observation));
    }
    const record = await all[2].record();
    const table = new Table(game, { seed: record.seed, options, names: ["Ann", "Bob"] });
    table.apply({ type: "resume", at: 0 });
    for (const [step, [action]] of record.steps.entries()) {
      table.apply({ type: "act", at: 0, seat: table.waitingFor[0], action });
      expect(seen[step]).toEqual([0, 1, null].map((seat) => table.observe(seat)));
    }
    expect(replay(game.rules, record).outcome).toEqual(a.observation.outcome);
    expect(a.status).toBe("over");
  });

  test("an invite fills one seat, however it is typed, and its player can come back", async () => {
    const [url, other] = await nodes();
    const [ann, bob, eve] = [player(url, { name: "Ann\0'\ud800" }), player(other), player(url)];
    const a = await ann.create(moonchessRules, { seats: ["invite", "me"] });
    expect(a.link).toBe(`${url}/#/join/${a.invite}`);
    expect(a.observation).toMatchObject({ seat: 1, isPaused: true, legalActions: [] });
    await expect(a.act("a2b3")).rejects.toMatchObject({ fault: "not-started" });
    const summary = { id: a.id, game: "moonchess", seat: null, names: [null, "Ann\0'\ud800"] };
    expect(await bob.lookUp(a.link)).toMatchObject(summary);
    await expect(bob.join(catchRules, a.invite)).rejects.toMatchObject({ fault: "wrong-game" });
    expect((await eve.open(moonchessRules, a.id)).invite).toBeNull();

    const typed = ` ${a.invite.slice(0, 5)}-${a.invite.slice(5)} `
      .toLowerCase()
      .replaceAll("0", "o");
    const joins = await Promise.allSettled(
      [bob, eve].map((who) => who.join(moonchessRules, typed)),
    );
    const outcomes = joins.map(({ value, reason }) => value?.observation.seat ?? reason.fault);
    expect([...outcomes].sort()).toEqual([0, "full"]);
    const again = player(other, { token: [bob, eve][outcomes.indexOf(0)].token });
    expect((await again.join(moonchessRules, a.invite)).observation.seat).toBe(0);
    const watching = await player(url).open(moonchessRules, a.id);
    await expect(watching.act("a2b3")).rejects.toMatchObject({ fault: "spectator" });
  });

  test("no deal shows while a match waits, and it can be called off", async () => {
    const [url] = await nodes();
    const ann = player(url);
    const setup = { seats: ["me", "invite"] };
    const [one, two] = [
      await ann.create("liars-dice", setup),
      await ann.create("liars-dice", setup),
    ];
    expect([one.observation.view, one.text.drawing]).toEqual([null, ""]);
    const stranger = await player(url).open("liars-dice", one.id);
    await expect(stranger.resign()).rejects.toMatchObject({ fault: "spectator" });
    await one.resign();
    expect(one.status).toBe("cancelled");
    const joining = player(url).join("liars-dice", one.invite);
    await expect(joining).rejects.toMatchObject({ fault: "cancelled" });
    expect((await ann.myMatches()).map(({ id }) => id)).toEqual([two.id]);
  });

  test("quick match pairs those who want the same, and nobody who has gone", async () => {
    const urls = await nodes();
    const leaver = player(urls[0]);
    const left = await leaver.quickMatch(moonchessRules);
    expect((await leaver.quickMatch(moonchessRules)).id).toBe(left.id);
    const watching = await player(urls[1]).open(moonchessRules, left.id);
    leaver.close();
    await until(watching, () => watching.seats.every(({ isConnected }) => !isConnected));

    const timed = await player(urls[0]).quickMatch(moonchessRules, { clock: { initial: 1e6 } });
    const seekers = Array.from({ length: 8 }, (_, index) => player(urls[index % 2]));
    const matches = await Promise.all(seekers.map((seeker) => seeker.quickMatch(moonchessRules)));
    await Promise.all(matches.map((match) => until(match, () => match.status === "playing")));
    expect(new Set(matches.map(({ id }) => id)).size).toBe(4);
    expect([timed.status, watching.status]).toEqual(["waiting", "cancelled"]);
    expect(await seekers[0].publicMatches()).toHaveLength(4);
  });

  test("offers, a resignation, the lists, and a rematch with the seats swapped", async () => {
    const { ann, bob, a, b } = await pair(await nodes(), moonchessRules);
    await play([a, b], "a2b3");
    expect(await bob.myMatches()).toMatchObject([{ id: a.id, seat: 1, waitingFor: [1] }]);
    expect(await bob.publicMatches()).toEqual([]);
    await a.offer("takeback");
    await until(b, ({ offer }) => offer);
    await b.answer(true);
    await until(a, ({ step, log }) => step === 0 && log.length === 0);
    await expect(a.rematch()).rejects.toMatchObject({ fault: "not-over" });
    await a.resign();
    const outcome = { winner: 1, reason: "resigned" };
    expect(await ann.myMatches()).toMatchObject([{ status: "over", outcome }]);

    const a2 = await a.rematch();
    await until(b, () => b.rematchId === a2.id && b.seats[0].wantsRematch);
    const b2 = await b.rematch();
    expect(b2.observation).toMatchObject({ seat: 0, names: ["Bob", "Ann"], isPaused: false });
    await b2.offer("draw");
    await until(a2, ({ offer }) => offer);
    await a2.answer(true);
    expect((await a2.record()).seed).not.toBe((await a.record()).seed);
    expect(a2.observation.outcome).toEqual({ winner: null, reason: "agreed" });
  });

  test("a flag falls though nobody has the match open, and the match leaves memory", {
    tags: "slow",
  }, async () => {
    const store = await newStore();
    const pass = clockOf(store);
    const urls = await nodes({ store });
    const { ann, bob, a, b } = await pair(urls, moonchessRules, { clock: { initial: 2600 } });
    for (const match of [a, b]) match.close();
    // A request is answered after those before it.
    await Promise.all([ann.games(), bob.games()]);
    await pass(2600);
    const outcome = { winner: 1, reason: "timeout" };
    await eventually(async () => expect(await ann.myMatches()).toMatchObject([{ outcome }]));
    await eventually(async () => expect((await urls.first.health()).matches).toBe(0));
  });

  test("a game can be claimed only from a rival who is away, and not soon if it is untimed", async () => {
    const urls = await nodes({ limits: { claimTime: 1 } });
    const slow = await pair(urls, moonchessRules);
    const { bob, a } = await pair(urls, moonchessRules, { clock: { initial: 1e6 } });
    await expect(a.claim()).rejects.toMatchObject({ fault: "nothing-to-claim" });
    for (const leaver of [bob, slow.bob]) leaver.close();
    for (const match of [a, slow.a]) await until(match, () => !match.seats[1].isConnected);
    await eventually(() => a.claim());
    expect(a.observation.outcome).toEqual({ winner: 0, reason: "abandoned" });
    await expect(slow.a.claim()).rejects.toMatchObject({ fault: "nothing-to-claim" });
  });

  test("a request whose answer is lost counts once, and a stale action is refused", async () => {
    const urls = await nodes();
    const { ann, bob, a, b } = await pair(urls, battleshipRules);
    async function losingTheAnswer(request, hasCounted) {
      ann.wire.isDeaf = true;
      const answer = request();
      await eventually(hasCounted);
      ann.wire.url = urls[1];
      ann.cut();
      return answer;
    }
    // Ann stays to act after her first ship, so only its being the same request stops the second.
    const [first, second] = [a.observation.legalActions[1], "auto"];
    await losingTheAnswer(
      () => a.act(first),
      () => expect(b.observation.step).toBe(1),
    );
    expect(a.observation.step).toBe(1);
    const results = await Promise.allSettled([a.act(second), a.act(second)]);
    expect(results.map(({ reason }) => reason?.fault)).toEqual([undefined, "stale"]);

    const twin = player(urls[0], { token: ann.token });
    const made = await losingTheAnswer(
      () => ann.create(moonchessRules, { seats: ["me", "invite"] }),
      async () => expect(await twin.myMatches()).toHaveLength(2),
    );
    expect(await twin.myMatches()).toHaveLength(2);
    expect((await bob.lookUp(made.invite)).id).toBe(made.id);
  });

  test("while the server is away, an action waits and the clocks stand", {
    tags: "slow",
  }, async () => {
    const [store, port] = [await newStore(), await freePort()];
    const pass = clockOf(store);
    const { server, url } = await serve({ store }, port);
    const { a, b } = await pair([url], moonchessRules, { clock: { initial: 600_000 } });
    await server.close();
    const before = timeLeft(a.observation.clocks, 0, Date.now());
    await until(a, () => !a.isConnected);
    const acting = a.act("a2b3");
    await pass(1500);
    await serve({ store }, port);
    await acting;
    await until(b, ({ step }) => step === 1);
    // The outage began no later than the server closed.
    expect(a.observation.startsAt).not.toBeNull();
    const late = Math.max(0, a.observation.clocks.at - a.observation.startsAt);
    expect(a.observation.clocks.remaining[0] + late).toBeGreaterThan(before - 100);
  });

  test("Catch counts down, ticks, and takes both players' steering", { tags: "slow" }, async () => {
    const store = await newStore();
    const pass = clockOf(store);
    const { a, b } = await pair(await nodes({ store }), catchRules);
    expect(a.observation.startsAt).not.toBeNull();
    await pass(a.observation.startsAt - a.now());
    await until(b, ({ step }) => step > 0);
    await Promise.all([steer(a, "down"), steer(b, "up")]);
    await expect(b.act("sideways")).rejects.toMatchObject({ code: "bad-action" });
    await until(
      a,
      ({ view }) => view.worms[0].heading === "down" && view.worms[1].heading === "up",
    );
    await b.resign();
    const actions = (await b.record()).steps.flat().filter((action) => action !== "none");
    expect(actions.sort()).toEqual(["down", "up"]);
  });

  test("a rematch that was called off can be asked for again, by either player", async () => {
    const { url } = await serve({ store: await newStore() });
    const { a, b } = await pair([url], moonchessRules);
    await a.resign();
    const first = await a.rematch();
    await first.resign();
    const second = await b.rematch();
    await until(a, () => a.rematchId === second.id);
    expect(second.id).not.toBe(first.id);
    expect(a.seats.map(({ wantsRematch }) => wantsRematch)).toEqual([false, true]);
    expect(await a.rematch()).toMatchObject({ id: second.id, status: "playing" });
  });

  test("a finished match is drawn step by step, fifty at a time, as the seat saw it", async () => {
    const { url } = await serve({ store: await newStore() });
    const { a, b } = await pair([url], "battleship");
    const seen = [b.text.drawing];
    while (seen.length < 55) {
      await play([a, b], ({ step, legalActions }) => (step < 2 ? "auto" : legalActions[0]));
      seen.push(b.text.drawing);
    }
    await a.resign();
    expect(await b.drawings(0)).toEqual(seen.slice(0, 50));
    expect(await b.drawings(50)).toEqual(seen.slice(50));
    expect(await b.drawings(99)).toEqual([]);
    await expect(b.drawings(-1)).rejects.toThrow("The step must be");
  });

  test("a bot plays in a worker, and a screen without the rules gets words", {
    tags: "slow",
  }, async () => {
    const { url } = await serve({ store: await newStore(), games: ["moonchess"], loader: LOADER });
    const ann = player(url, { name: "Ann" });
    const [hosted] = await ann.games();
    expect(hosted).toMatchObject({ title: "Moonchess", seats: ["Player 1", "Player 2"] });
    expect(hosted.bots.map(({ name }) => name)).toContain("easy");
    const a = await ann.create("moonchess", { seats: ["me", "easy"] });
    await a.act(" A2B3 ");
    await until(a, ({ step }) => step === 2);
    expect(a.text.log[0]).toEqual(["Ann: Moon a2b3"]);
    expect(a.text.drawing).toContain("a b c d e");
    await a.resign();
    expect(a.text.outcome).toBe("Player 2 wins: Ann resigned.");
    expect((await a.record()).steps[0]).toEqual(["a2b3"]);
    await until(await a.rematch(), ({ step, seat }) => step === 1 && seat === 1);
  });
});

test("a rematch keeps each seat for its player, whoever asks first", async () => {
  const { url } = await serve();
  const [ann, bob, cat] = ["Ann", "Bob", "Cat"].map((name) => player(url, { name }));
  const setup = { seats: ["me", "invite", "invite"], options: { players: 3 } };
  const a = await ann.create("liars-dice", setup);
  const [b, c] = [await bob.join("liars-dice", a.invite), await cat.join("liars-dice", a.invite)];
  await b.resign();
  await c.resign();
  await a.rematch();
  await b.rematch();
  expect((await c.rematch()).observation.names).toEqual(["Cat", "Ann", "Bob"]);
});

test("after an outage, a player has the whole time to come back before a claim", async () => {
  const skip = steadyClock();
  const settings = { store: await sqliteFile(), limits: { claimTime: 5000 } };
  const { server, url } = await serve(settings);
  const { ann, bob, a } = await pair([url], moonchessRules, { clock: { initial: 600_000 } });
  bob.close();
  await until(a, () => !a.seats[1].isConnected);
  ann.close();
  await server.close();
  await skip(60_000);
  const back = await player((await serve(settings)).url, { token: ann.token }).open(
    "moonchess",
    a.id,
  );
  await expect(back.claim()).rejects.toMatchObject({ fault: "nothing-to-claim" });
  await skip(5000);
  await back.claim();
  expect(back.observation.outcome).toEqual({ winner: 0, reason: "abandoned" });
});
