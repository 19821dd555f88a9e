import { defineGame, integer } from "@games/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Bench } from "./bench";

/** Both seats add to a sum in secret, within ten seconds. */
const gameUpTo = (most) =>
  defineGame({
    id: "sum",
    seats: 2,
    setup: () => ({ sum: 0 }),
    active: () => ({ all: [0, 1], within: 10_000 }),
    moves: (move) => ({
      add: move({
        args: () => ({ n: integer(1, most) }),
        play(s, { n }) {
          s.sum += n;
        },
      }),
    }),
    outcome: () => null,
    view: (s) => s,
    bots: { one: () => ({ choose: () => "add n=1" }) },
  });
const add = (...numbers) => numbers.map((n) => `add n=${n}`);
const trialOf = (more) => {
  const steps = [add(1, 1), add(1, 3), add(2, 2)];
  return { seed: "1", bots: [], steps, at: 3, chosen: [], isPaused: false, ...more };
};
const open = (most, trial) => new Bench(gameUpTo(most), {}, trial, () => {});
const sumOf = (bench) => bench.connections[0].observation.view.sum;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("new rules keep the game as far as it replays, and the rest comes back with the old", async () => {
  const trial = trialOf({ bots: ["one", "one"] });
  const strict = open(2, trial);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([sumOf(strict), strict.broken.step]).toEqual([2, 2]);
  expect(sumOf(open(3, trial))).toBe(10);
});

test("a move in the past takes the place of the later steps, and the bots then go on", async () => {
  const trial = trialOf({ at: 1, bots: [null, "one"] });
  const bench = open(1, trial);
  await bench.connections[0].act("add n=1");
  await vi.advanceTimersByTimeAsync(2000);
  expect([trial.steps, trial.at, bench.isHeld]).toEqual([[add(1, 1), add(1, 1)], 2, false]);
});

test("a secret choice outlasts an edit", async () => {
  const trial = trialOf();
  await open(3, trial).connections[1].act("add n=3");
  const next = open(3, trial);
  await next.connections[0].act("add n=2");
  expect(sumOf(next)).toBe(15);
});

test("a time limit stands still while the bench is held", async () => {
  const bench = open(3, trialOf());
  await vi.advanceTimersByTimeAsync(6000);
  bench.hold(true);
  await vi.advanceTimersByTimeAsync(60_000);
  bench.hold(false);
  await vi.advanceTimersByTimeAsync(3000);
  expect(bench.step).toBe(3);
  await vi.advanceTimersByTimeAsync(2000);
  expect(bench.step).toBe(4);
});
