import { getEventListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { play } from "./play";
import { Session } from "./session";
import { matrixRules, vaultRules } from "./vault.fixture";

const start = () => new Session(vaultRules(), { seed: 1 });
const tick = () => new Session(matrixRules(["a"], { "a a": 1 }));
const roller = { choose: () => "roll" };
const silent = { choose: () => new Promise(() => {}) };

test("players may answer at once or later, and each step waits for onStep", async () => {
  const session = start();
  const { signal } = new AbortController();
  const log = [];
  const onStep = async (events) => {
    const { revision } = session;
    await setImmediate();
    log.push([events[0].type, session.revision - revision]);
  };
  const outcome = await play(session, [roller, { choose: async () => "roll" }], { onStep, signal });
  expect(outcome.reason).toBe("points");
  expect(log).toEqual(session.record().steps.map(() => ["rolled", 0]));
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("all active seats are asked before any answers", async () => {
  let release = null;
  const first = { choose: () => new Promise((resolve) => (release = resolve)) };
  const second = {
    choose() {
      release("a");
      return "a";
    },
  };
  expect(await play(tick(), [first, second])).toEqual({ winner: 0, reason: "played" });
});

test.each([
  ["throws", () => JSON.parse("{"), { name: "SyntaxError" }],
  ["rejects", () => Promise.reject(new RangeError()), { name: "RangeError" }],
  ["talks nonsense", () => "jump", { code: "bad-action", seat: 1 }],
  ["is missing", undefined, { code: "bad-options", seat: 1 }],
])("a player that %s rejects, and the session can go on", async (_, choose, error) => {
  const session = start();
  await expect(play(session, [roller, { choose }])).rejects.toMatchObject(error);
  expect(session.record().steps).toHaveLength(1);
  expect(await play(session, [roller, roller])).toEqual(await play(start(), [roller, roller]));
});

test("two seats that fail at once leave no unhandled rejection", async () => {
  const late = { choose: () => setImmediate().then(() => Promise.reject(new Error("late"))) };
  await expect(play(tick(), [late, { choose: () => JSON.parse("{") }])).rejects.toThrow(
    SyntaxError,
  );
  await setImmediate();
});

test.each([
  ["a player thinks", [roller, silent], undefined],
  ["onStep waits", [roller, roller], silent.choose],
])("an abort rejects while %s", async (_, players, onStep) => {
  const session = start();
  const controller = new AbortController();
  const game = play(session, players, { signal: controller.signal, onStep });
  await setImmediate();
  controller.abort(new Error("closed"));
  await expect(game).rejects.toThrow("closed");
  expect(session.record().steps).toHaveLength(1);
});

test("a signal that is already aborted asks nobody", async () => {
  const choose = vi.fn();
  const game = play(start(), [{ choose }], { signal: AbortSignal.abort() });
  await expect(game).rejects.toMatchObject({ name: "AbortError" });
  expect(choose).not.toHaveBeenCalled();
});

test("an undo drops a pending answer, and an end settles the game", async () => {
  const session = start();
  const pending = [];
  const thinker = { choose: () => new Promise((resolve) => pending.push(resolve)) };
  const game = play(session, [roller, thinker]);
  await setImmediate();
  session.undo();
  await setImmediate();
  pending[0]("roll");
  await setImmediate();
  expect([pending.length, session.record().steps.length]).toEqual([2, 1]);
  session.end({ winner: 0, reason: "resigned" });
  expect(await game).toEqual({ winner: 0, reason: "resigned" });
});
