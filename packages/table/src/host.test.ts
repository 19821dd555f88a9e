import { battleshipGame } from "@games/battleship";
import { catchGame } from "@games/catch";
import { play, Session } from "@games/core";
import { moonchessGame } from "@games/moonchess";
import { quidditchGame } from "@games/quidditch";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { race } from "./games.fixture";
import { Host } from "./host";
import { createBotRunner } from "./host/bot-runner";

const timers = globalThis;
const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  [battleshipGame, ["hard", "normal"], { width: 7, height: 7, fleet: [3, 2] }],
  [catchGame, ["easy", "normal"], { size: 10, maxTicks: 60 }],
  [moonchessGame, ["easy", "easy"], {}],
  [quidditchGame, [], {}],
])("bots that get only JSON play game %# as they do in a session", async (game, bots, options) => {
  const session = new Session(game.rules, { seed: "the secret", options });
  await play(
    session,
    bots.map((name) => game.bots[name]()),
  );
  const run = createBotRunner(game.bots ?? {});
  const think = async (request) => {
    const text = JSON.stringify(request);
    expect(text).not.toContain("the secret");
    // Longer than a tick, which must wait.
    await new Promise((resolve) => setTimeout(resolve, 200));
    return run(JSON.parse(text));
  };
  const host = new Host(game, { seed: "the secret", options, bots }, { timers, think });
  await vi.runAllTimersAsync();
  expect(host.failure).toBeNull();
  expect(host.record()).toEqual(session.record());
});

test("a bot is sent each entry of its log once, and all again after a takeback or a retry", async () => {
  const sent = [];
  const think = ({ observation }) => {
    sent.push(observation.log.map(({ step }) => step));
    if (sent.length === 4) throw new Error("The bot's process has ended.");
    return "walk";
  };
  const host = new Host(race, { bots: [null, "walker"] }, { think });
  const me = host.connect(0);
  const walk = () => me.act("walk").then(() => wait(0));
  await walk();
  await walk();
  await me.offer("takeback");
  await walk();
  await walk();
  host.retry();
  await wait(0);
  expect(sent).toEqual([[1], [2, 3], [1, 2, 3], [4, 5], [1, 2, 3, 4, 5]]);
});

test("a connection is a store whose methods work unbound and through a proxy", async () => {
  const connection = new Proxy(new Host(race).connect(0), {});
  const { subscribe, act, resign } = connection;
  const seen = [];
  const stop = subscribe((observation) => seen.push(observation));
  expect(seen[0]).toBe(connection.observation);
  await act("walk");
  await expect(act("walk")).rejects.toMatchObject({ fault: "not-your-turn" });
  expect(seen.map(({ step }) => step)).toEqual([0, 1]);
  expect(seen[1]).toBe(connection.observation);
  stop();
  await resign();
  expect([seen.length, connection.observation.outcome.winner]).toEqual([2, 1]);
});

test("a spectator cannot play, and people can agree", async () => {
  const host = new Host(race);
  await expect(host.connect(null).resign()).rejects.toMatchObject({ fault: "spectator" });
  await host.connect(0).offer("draw");
  await host.connect(1).answer(true);
  expect(host.record().end).toEqual({ winner: null, reason: "agreed" });
});

test("listeners may act, from their first call on", () => {
  const host = new Host(race);
  for (const { subscribe, act } of [host.connect(1), host.connect(0)]) {
    subscribe(({ legalActions }) => legalActions.length > 0 && act("walk"));
  }
  expect(host.connect(null).observation).toMatchObject({ step: 39, outcome: { winner: 0 } });
});

test("a bot waits out its delay, and a flag falls by itself", async () => {
  const setup = { bots: ["walker"], clock: { initial: 1000 } };
  const me = new Host(race, setup, { timers, botDelay: () => 300 }).connect(1);
  await wait(299);
  expect(me.observation.step).toBe(0);
  await wait(1000);
  expect(me.observation).toMatchObject({ step: 1, outcome: null });
  await wait(1);
  expect(me.observation.outcome).toEqual({ winner: 0, reason: "timeout" });
  expect(vi.getTimerCount()).toBe(0);
});

test("without timers, bots still reply", async () => {
  const me = new Host(race, { bots: [null, "walker"] }).connect(0);
  await me.act("walk");
  await wait(0);
  expect(me.observation.step).toBe(2);
});

test("an answer to a position that was taken back is dropped", async () => {
  const answers = [];
  const think = () => new Promise((resolve) => answers.push(resolve));
  const host = new Host(race, { bots: [null, "slow"] }, { timers, think });
  const me = host.connect(0);
  await me.act("walk");
  host.undo();
  await me.act("roll");
  answers[0]("roll");
  await wait(10);
  answers[1]("walk");
  await wait(10);
  expect(host.record().steps).toEqual([["roll"], ["walk"]]);
});

test.each([
  ["throws", () => Promise.reject(new Error("No worker")), "No worker"],
  ["answers illegally", () => "fly", "not legal"],
])("a bot that %s is reported, and can be asked again", async (_, failing, message) => {
  const think = vi.fn(() => "walk").mockImplementationOnce(failing);
  const host = new Host(race, { bots: ["flaky"] }, { timers, think });
  const listener = vi.fn();
  host.subscribe(listener);
  await wait(1000);
  expect(host.failure.error.message).toContain(message);
  expect([listener.mock.calls.length, think.mock.calls.length]).toEqual([1, 1]);
  host.retry();
  await wait(1);
  expect([host.failure, host.record().steps]).toEqual([null, [["walk"]]]);
});

test("ticks come at their rate, and stop for a pause and for good", async () => {
  const host = new Host(catchGame, {}, { timers });
  const me = host.connect(0);
  await me.act("down");
  await wait(1000);
  host.pause();
  await wait(5000);
  host.resume(500);
  await wait(500);
  host.close();
  await wait(5000);
  expect(host.record().steps.map(([red]) => red)).toEqual(["down", ...new Array(8).fill("none")]);
});

test.each([
  [race, ["walker", "walker"]],
  [catchGame, ["easy", "easy"]],
  [quidditchGame, []],
])("a paused host plays game %# one step for each advance", async (game, bots) => {
  const host = new Host(game, { seed: 3, bots }, { timers, isPaused: true });
  for (const step of [1, 2]) {
    await host.advance();
    await wait(10_000);
    expect(host.connect(null).observation).toMatchObject({ step, isPaused: true });
  }
});

test("advance never runs down a person's clock", async () => {
  const host = new Host(race, { clock: { initial: 1000 } });
  await host.advance();
  expect(host.connect(0).observation).toMatchObject({ step: 0, outcome: null });
});

test("an unknown bot is refused by name", () => {
  expect(() => new Host(race, { bots: ["toString"] })).toThrow('must be "walker", not "toString"');
});
