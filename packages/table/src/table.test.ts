import { battleshipGame } from "@games/battleship";
import { catchGame } from "@games/catch";
import { defineRuleset, replay } from "@games/core";
import { moonchessGame } from "@games/moonchess";
import { quidditchGame } from "@games/quidditch";
import { describe, expect, test } from "vitest";
import { act, auction, race, refusalOf, tug } from "./games.fixture";
import { Playback } from "./playback";
import { Table } from "./table";
import { timeLeft } from "./table/clock";

const time = (at) => ({ type: "time", at });
const resign = (seat, at = 0) => ({ type: "resign", seat, at });
const offer = (seat, kind, at = 0) => ({ type: "offer", seat, kind, at });
const answer = (seat, accept, at = 0) => ({ type: "answer", seat, accept, at });

function lay(game, setup, ...entries) {
  const table = new Table(game, { seed: 1, ...setup });
  for (const entry of entries) table.apply(entry);
  return table;
}

describe("seats that act at once", () => {
  test("act one by one, and no choice shows before the step", () => {
    const [low, high] = ["1", "3"].map((bid) => lay(auction, {}, time(0), act(1, bid)));
    for (const seat of [0, 1, 2, null]) expect(low.observe(seat)).toEqual(high.observe(seat));
    expect(low.observe(1)).toMatchObject({ waitingFor: [0, 2], legalActions: [] });
    expect(low.record().steps).toEqual([[]]);
    expect(refusalOf(high, act(1, "2"))).toBe("already-acted");
    high.apply(act(2, "1"));
    high.apply(act(0, "2"));
    expect(high.observe(0).events).toEqual([{ type: "sold", seat: 1, bids: ["2", "3", "1"] }]);
  });

  test("an action is stale after a step, but not after a rival's action or an offer", () => {
    const table = lay(auction, {}, time(0));
    const { revision } = table;
    table.apply(act(0, "1", 0, revision));
    table.apply(offer(0, "draw"));
    table.apply(act(1, "1", 0, revision));
    table.apply(act(2, "1", 0, revision));
    table.apply(time(100));
    expect(refusalOf(table, act(0, "1", 100, revision))).toBe("stale");
  });

  test("if the ruleset throws, the last seat may act again", () => {
    let isBroken = true;
    const create = (...args) => {
      const engine = auction.rules.create(...args);
      const step = engine.step.bind(engine);
      engine.step = (actions, ...rest) => {
        if (isBroken && actions.length > 0) throw new Error("Broken");
        step(actions, ...rest);
      };
      return engine;
    };
    const table = lay(
      { rules: { ...auction.rules, create } },
      {},
      time(0),
      act(0, "1"),
      act(1, "2"),
    );
    const before = table.observe(2);
    expect(() => table.apply(act(2, "3"))).toThrow("Broken");
    expect(table.observe(2)).toEqual(before);
    isBroken = false;
    table.apply(act(2, "3"));
    expect(table.record().steps).toEqual([[], ["1", "2", "3"]]);
  });
});

test("each seat's log holds only what it may hear", () => {
  const table = lay(auction, {}, time(0), act(0, "3"), act(1, "1"), act(2, "1"), time(100));
  const sold = { step: 2, events: [{ type: "sold", seat: 0, bids: ["3", "1", "1"] }] };
  expect(table.observe(null)).toMatchObject({ log: [sold], events: [] });
  const { log, events, view } = table.observe(2);
  expect(events).toEqual([{ type: "dealt", seat: 2, card: view.card }]);
  expect(log.map(({ step, events }) => [step, events.length])).toEqual([
    [1, 1],
    [2, 1],
    [3, 1],
  ]);
});

test("every seat's view is shown after the end, and not before", () => {
  const table = lay(battleshipGame, {}, act(0, "auto"), act(1, "auto"));
  const own = [0, 1].map((seat) => table.observe(seat).view);
  expect(table.observe(0).views).toBeNull();
  table.apply(resign(0));
  expect(table.observe(null).views).toEqual(own);
  expect(table.record()).toMatchObject({ format: 1, end: { winner: 1, reason: "resigned" } });
  expect(refusalOf(table, act(0, "A1"))).toBe("game-over");
});

test.each([
  [{}, [true, false]],
  [{ hasSecrets: () => false }, [true, true]],
  [{ openAtEnd: "everyone" }, [true, true]],
  [{ openAtEnd: "players", hasSecrets: () => false }, [true, false]],
  [{ openAtEnd: "nobody" }, [false, false]],
])("the game says whether a seat and a spectator are shown those views (%#)", (says, shown) => {
  const table = lay({ ...auction, ...says }, { options: { seats: 2 } }, time(0), resign(0));
  expect([0, null].map((seat) => table.observe(seat).views !== null)).toEqual(shown);
});

describe("a long seed", () => {
  const seed = "edfb0d1621c89a942f41e78903e6fdc5";

  test("in a setup or a record that the release stored gives the game that it gave", () => {
    const names = ["Player 1", "Player 2", "Player 3"];
    const setup = { seed, options: { seats: 3 }, version: 1, names, bots: [null, null, null] };
    const entries = [act(0, "roll"), resign(1), ...[2, 0, 2, 0].map((seat) => act(seat, "roll"))];
    const table = lay(race, setup, ...entries);
    const record = table.record();
    const playback = new Playback(race, record);
    playback.seek(Infinity);
    const rebuilt = [lay(race, table.setup, ...entries), new Table(race, { record }), playback];
    for (const each of [table, ...rebuilt])
      expect(each.observe(0).view.places).toEqual([8, 10, 12]);
    const fresh = lay(race, { seed, options: { seats: 3 } }, ...entries);
    expect([record.format, fresh.record().format]).toEqual([2, 3]);
    expect(lay(race, fresh.setup, ...entries).record()).toEqual(fresh.record());
  });

  test.each([2, 3])("of format %i is followed when a takeback is weighed", (format) => {
    const rules = defineRuleset({
      id: "echo",
      seats: 1,
      setup: (_, rng) => ({ word: String(rng.int(2 ** 32)) }),
      active: () => 0,
      legalActions: ({ word }) => [word],
      step: ({ word }, [said]) => void expect(said).toBe(word),
      outcome: () => null,
      view: (state) => state,
    });
    const table = lay({ rules, hasSecrets: () => false }, { seed, format });
    table.apply(act(0, table.observe(0).view.word));
    table.apply(offer(0, "takeback"));
    expect(table.step).toBe(0);
  });
});

describe("clocks", () => {
  const clock = { initial: 1000, increment: 100 };

  test("start with the first entry, on any scale of time, and gain with each action", () => {
    const table = lay(race, { clock });
    expect(table.deadline).toBe(0);
    const start = 1_800_000_000_000;
    table.apply(time(start));
    expect(table.deadline).toBe(start + 1000);
    table.apply(act(0, "walk", start + 300));
    table.apply(act(1, "walk", start + 1000));
    const { clocks } = table.observe(null);
    expect(clocks).toEqual({ remaining: [800, 400], running: [0], at: start + 1000 });
    expect([0, 1].map((seat) => timeLeft(clocks, seat, start + 1250))).toEqual([550, 400]);
    expect(lay(race, { clock }, act(0, "walk", 77)).observe(0).clocks.remaining).toEqual([
      1100, 1000,
    ]);
  });

  test("a flag falls at the deadline, and nothing gets in after it", () => {
    const table = lay(race, { clock }, time(0), offer(1, "draw"), time(999));
    expect(table.outcome).toBeNull();
    for (const late of [act(0, "walk", 1000), answer(0, true, 1000), { type: "pause", at: 1000 }]) {
      expect(refusalOf(table, late)).toBe("out-of-time");
    }
    table.apply(time(5000));
    expect(table.observe(0)).toMatchObject({
      outcome: { winner: 1, reason: "timeout" },
      clocks: { remaining: [0, 1000], running: [] },
      offer: null,
    });
    expect(table.deadline).toBeNull();
  });

  test("run for every seat that has yet to act, and for none in a round of chance", () => {
    const table = lay(auction, { clock }, time(0), act(1, "1", 200), act(0, "1", 500));
    expect(table.observe(0).clocks).toMatchObject({ remaining: [600, 900, 500], running: [2] });
    table.apply(act(2, "1", 600));
    table.apply(time(700));
    expect(table.observe(0).clocks.remaining).toEqual([600, 900, 500]);
    expect(table.deadline).toBe(1200);
  });

  test("stand still in a pause and its countdown", () => {
    const table = lay(race, { clock }, time(0), { type: "pause", at: 400 });
    expect([table.deadline, refusalOf(table, act(0, "walk", 500))]).toEqual([null, "paused"]);
    table.apply({ type: "resume", at: 9000, after: 50 });
    expect([table.deadline, table.observe(0).startsAt]).toEqual([9650, 9050]);
  });

  test("gain nothing from a time that runs backward", () => {
    const table = lay(race, { clock }, time(500), act(0, "walk", 100));
    expect([table.observe(0).clocks.remaining[0], table.deadline]).toEqual([1100, 1500]);
  });

  test("wait in Battleship until the fleets are laid out", () => {
    const table = lay(battleshipGame, { clock }, time(0), act(0, "auto", 5000));
    expect(table.deadline).toBeNull();
    table.apply(act(1, "auto", 9000));
    expect([table.observe(0).clocks.remaining, table.deadline]).toEqual([[1000, 1000], 10_000]);
  });
});

describe("offers", () => {
  test("a draw needs every other seat", () => {
    const table = lay(race, { options: { seats: 3 } }, offer(0, "draw"), answer(2, true));
    expect(table.observe(1).offer).toEqual({ kind: "draw", seat: 0, waitingFor: [1] });
    expect(refusalOf(table, answer(0, true))).toBe("no-offer");
    expect(refusalOf(table, offer(1, "takeback"))).toBe("offer-open");
    table.apply(offer(1, "draw"));
    expect(table.outcome).toEqual({ winner: null, reason: "agreed" });
  });

  test("a draw outlasts the offerer's move, but not the rival's", () => {
    const table = lay(race, {}, offer(0, "draw"), act(0, "walk"));
    expect(table.observe(1).offer?.kind).toBe("draw");
    table.apply(act(1, "walk"));
    expect(refusalOf(table, answer(1, true))).toBe("no-offer");
  });

  test("a declined offer cannot be repeated in that position", () => {
    const table = lay(race, {}, offer(0, "draw"), answer(1, false));
    expect([table.outcome, refusalOf(table, offer(0, "draw"))]).toEqual([null, "already-offered"]);
  });

  test("an answer to a withdrawn offer does not accept the next one", () => {
    const table = lay(race, {}, act(0, "walk"), offer(0, "takeback"));
    const { revision } = table;
    table.apply(answer(0, false));
    table.apply(offer(0, "draw"));
    expect(refusalOf(table, { ...answer(1, true), revision })).toBe("stale");
  });

  test("a takeback returns to the asker's last turn, with its clocks, and leaves no trace", () => {
    const setup = { clock: { initial: 1000, increment: 50 } };
    const opening = [act(0, "a2b3", 0), act(1, "e4d3", 100)];
    const before = lay(moonchessGame, setup, ...opening);
    const table = lay(moonchessGame, setup, ...opening);
    table.apply(act(0, table.observe(0).legalActions[0], 300));
    table.apply(act(1, table.observe(1).legalActions[0], 400));
    table.apply(offer(0, "takeback", 500));
    const { revision } = table;
    table.apply(answer(1, true, 600));
    expect(table.record()).toEqual(before.record());
    const clocks = { remaining: [1050, 950], running: [0], at: 600 };
    expect(table.observe(0)).toEqual({ ...before.observe(0), clocks, revision: revision + 1 });
    expect(refusalOf(table, act(0, before.observe(0).legalActions[0], 600, revision))).toBe(
      "stale",
    );
  });

  test.each([
    ["one's own roll", race, [act(0, "roll")], "would-reveal"],
    ["a rival's roll", race, [act(0, "walk"), act(1, "roll")], "would-reveal"],
    ["a move after a roll", race, [act(0, "roll"), act(1, "roll"), act(0, "walk")], null],
    ["nothing", race, [], "nothing-to-take-back"],
    ["a game that may have secrets", { rules: race.rules }, [act(0, "walk")], "would-reveal"],
    ["a shot", battleshipGame, [act(0, "auto"), act(1, "auto"), act(0, "A1")], "would-reveal"],
    [
      "a choice made at once with others",
      { ...auction, hasSecrets: () => false },
      [time(0), act(0, "1"), act(1, "1"), act(2, "1")],
      "would-reveal",
    ],
  ])("taking back %s", (_, game, entries, fault) => {
    expect(refusalOf(lay(game, {}, ...entries), offer(0, "takeback"))).toBe(fault);
  });

  test("a takeback cannot bring back a seat that has left", () => {
    const table = lay(race, { options: { seats: 3 } }, act(0, "walk"), resign(2));
    expect(refusalOf(table, offer(0, "takeback"))).toBe("nothing-to-take-back");
  });

  test("a bot grants a takeback, and no draw", () => {
    const table = lay(race, { bots: [null, "walker"] }, act(0, "walk"), act(1, "walk"));
    expect(refusalOf(table, offer(0, "draw"))).toBe("bots-play-on");
    table.apply(offer(0, "takeback"));
    expect(table.step).toBe(0);
  });
});

test("undo needs no consent, and takes back the end, then a step, then nothing", () => {
  const table = lay(race, {}, act(0, "roll"), resign(1));
  const undo = { type: "undo", at: 0 };
  table.apply(undo);
  expect([table.outcome, table.step]).toEqual([null, 1]);
  table.apply(undo);
  const { revision } = table;
  table.apply(undo);
  expect(table.observe(0)).toMatchObject({ step: 0, log: [], revision });
});

describe("leaving", () => {
  test("with three seats the rest play on, and the leaver comes last", () => {
    const table = lay(race, { options: { seats: 3 } }, resign(0));
    expect(table.observe(0)).toMatchObject({ left: [0], waitingFor: [1], outcome: null });
    expect(refusalOf(table, resign(0))).toBe("has-left");
    while (!table.outcome) table.apply(act(table.waitingFor[0], "walk"));
    // Whatever it rolls, the empty seat gets home first.
    expect(table.outcome).toEqual({ winner: null, reason: "leader-left", scores: [-2, -1, -1] });
    expect(replay(race.rules, table.record()).outcome).toEqual(table.outcome);
  });

  test("the last seat left wins, and the first to leave is lowest", () => {
    const setup = { options: { seats: 3 }, clock: { initial: 10 } };
    const table = lay(race, setup, resign(2), time(10));
    expect(table.outcome).toEqual({ winner: 1, reason: "timeout", scores: [0, 1, -1] });
    expect(new Table(race, { record: table.record() }).observe(0).left).toEqual([2, 0]);
  });

  test("a step that waited only for the leaver is played", () => {
    const table = lay(auction, {}, time(0), act(0, "3"), act(1, "3"), resign(2));
    expect(table.observe(0).events[0]).toMatchObject({ type: "sold", seat: 0 });
  });

  test.each([
    [{ worstScore: () => -4 }, [4, -4]],
    [{ worstScore: () => 0 }, [1, 0]],
    [{ worstScore: () => 0, bestScore: () => 15 }, [15, 0]],
  ])("a scored game gives its worst score %#", (range, scores) => {
    const table = lay({ ...auction, ...range }, { options: { seats: 2 } }, resign(1));
    expect(table.record()).toMatchObject({ format: 2, end: { winner: 0, scores } });
  });
});

describe("ticks", () => {
  test("presses queue, are never stale, and show nowhere before their tick", () => {
    const table = lay(catchGame, {}, time(0));
    const before = [0, 1, null].map((seat) => table.observe(seat));
    for (const way of ["down", "down", "right", "up"]) table.apply(act(0, way, 10, 0));
    table.apply(time(124));
    expect([0, 1, null].map((seat) => table.observe(seat))).toEqual(before);
    for (const at of [125, 250, 375]) table.apply(time(at));
    expect(table.record().steps.map(([red]) => red)).toEqual(["none", "down", "right", "none"]);
  });

  test("the beat keeps its rate, and does not rush after a stall", () => {
    const table = lay(catchGame, {}, time(0), time(140));
    expect(table.deadline).toBe(250);
    table.apply(time(5000));
    expect([table.step, table.deadline]).toEqual([3, 5125]);
  });

  test("a pause forgets the presses", () => {
    const pause = [
      { type: "pause", at: 1 },
      { type: "resume", at: 2, after: 3000 },
    ];
    const table = lay(catchGame, {}, act(0, "down"), ...pause, time(3001), time(3002));
    expect(table.record().steps).toEqual([["none", "none"]]);
  });

  test("without glide, each press is a tick of one worm, once the countdown is over", () => {
    const table = lay(
      catchGame,
      { options: { glide: false } },
      { type: "resume", at: 0, after: 9 },
    );
    expect([table.deadline, refusalOf(table, act(1, "up", 8))]).toEqual([null, "paused"]);
    for (const entry of [act(1, "up", 9), act(1, "up", 9), act(0, "down", 9)]) table.apply(entry);
    expect(table.record().steps.map(String)).toEqual(["none,up", "none,up", "down,none"]);
  });

  test("without glide, two bots take turns", () => {
    const table = lay(catchGame, { options: { glide: false }, bots: ["easy", "easy"] });
    expect(refusalOf(table, act(1, "up"))).toBe("not-your-turn");
    for (const entry of [act(0, "down"), time(0), act(1, "up"), time(125)]) table.apply(entry);
    expect(table.record().steps.map(String)).toEqual(["down,none", "none,up"]);
  });

  test("without controls the latest press counts, and a seat that has left is idle", () => {
    const table = lay(tug, {}, act(0, "pull"), act(0, "heave"), act(2, "pull"), resign(2));
    table.apply(time(0));
    table.apply(time(50));
    expect(table.record().steps.map(String)).toEqual(["heave,rest,rest", "rest,rest,rest"]);
  });
});

test("rounds of chance come with time", () => {
  const table = lay(quidditchGame, { options: { home: { name: "Owls" } } }, time(0), time(1599));
  expect(table.observe(0)).toMatchObject({ step: 1, waitingFor: [], legalActions: [] });
  expect([table.deadline, table.observe(0).names[0]]).toEqual([1600, "Owls"]);
});

test("it goes on from a record, with the log", () => {
  const played = lay(race, {}, act(0, "roll"), act(1, "roll"), resign(0));
  const table = new Table(race, { record: played.record(), upTo: 1, names: [" ", "Bo"] });
  const log = played.observe(0).log.slice(0, 1);
  expect(table.observe(1)).toMatchObject({ log, outcome: null, names: ["Player 1", "Bo"] });
  expect(new Table(race, JSON.parse(JSON.stringify(table.setup))).record()).toEqual(table.record());
});

test.each([
  [race, { names: ["a", "b", "c"] }, "names must be a list of 0 to 2"],
  [race, { clock: { initial: 0 } }, "clock.initial must be"],
  [race, { upTo: 1 }, "upTo needs a record"],
  [race, { record: lay(race).record(), seed: 2 }, "seed differs"],
  [race, { record: lay(race).record(), options: {} }, "options cannot be given"],
  [tug, { clock: { initial: 5 } }, "runs on ticks"],
  [race.rules, {}, "must be a definition"],
])("bad setup %# is refused", (game, setup, message) => {
  expect(() => new Table(game, setup)).toThrow(message);
});

test.each([
  null,
  { type: "cheat", at: 0 },
  { type: "time" },
  time(Number.NaN),
  resign(2),
  offer(0, "bribe"),
  answer(0, "yes"),
  act(0, 7),
  act(0, " walk"),
  { ...time(0), seat: 0 },
])("the entry %j is refused", (entry) => {
  expect(refusalOf(lay(race), entry)).toBe("bad-action");
});

test("an illegal action is refused in a session's words: shortened, with nothing unprintable", () => {
  const action = `\u202e${"a".repeat(100)}`;
  const message = `"\\u202e${"a".repeat(39)}..." is not legal: not among your choices.`;
  expect(() => new Table(race).apply(act(0, action))).toThrow(
    expect.objectContaining({ message, seat: 0, fault: "not-among-your-choices" }),
  );
});
