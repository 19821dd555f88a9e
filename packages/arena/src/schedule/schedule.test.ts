import { InputReader } from "@games/core";
import { expect, test } from "vitest";
import { readEntrants } from "./entrants";
import { scheduleOf } from "./schedule";

function fixtures(bots, seats, games, duplicate = false, format = undefined) {
  const names = [..."abcdefghijklmnopqrstuvwxyz"].slice(0, bots);
  return [
    ...scheduleOf(names, {
      sides: [...Array(seats).keys()],
      games,
      seed: "s",
      duplicate,
      format,
    }).fixtures(),
  ];
}

function tally(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts.values()];
}

test.each([
  [2, 1, 3],
  [5, 2, 24],
  [2, 3, 10],
  [3, 3, 10],
  [5, 3, 7],
  [3, 5, 1],
  [26, 4, 20],
])("%d bots at %d seats each have each seat equally often", (bots, seats, games) => {
  const all = fixtures(bots, seats, games);
  const counts = tally(all.flatMap(({ names }) => names.map((name, seat) => name + seat)));
  expect(counts).toEqual(new Array(bots * seats).fill(all.length / bots));
  expect(all.map(({ number }) => number).sort((a, b) => a - b)).toEqual(all.map((_, at) => at + 1));
  expect(new Set(all.map(({ seed }) => seed)).size).toBe(all.length);
  if (bots >= seats) for (const { names } of all) expect(new Set(names).size).toBe(seats);
});

test("in a small field every order of the seats comes equally often", () => {
  // Five bots sit at three seats in 60 ways, and a pair is in 18 of them.
  const counts = tally(fixtures(5, 3, 36).map(({ names }) => names.join()));
  expect(counts).toEqual(new Array(60).fill(2));
});

test("in a large field each pair meets about as often as was asked", () => {
  const pairs = fixtures(20, 4, 100).flatMap(({ names }) =>
    names.flatMap((a) => names.filter((b) => a < b).map((b) => a + b)),
  );
  const counts = tally(pairs);
  expect(counts).toHaveLength(190);
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(90);
  expect(Math.max(...counts)).toBeLessThanOrEqual(110);
});

test("a duplicate contest of format 1 goes on with the seeds that it began with", () => {
  expect(fixtures(3, 2, 4, true, 1).slice(2, 6)).toEqual([
    { number: 3, seed: "s/1", names: ["a", "b"] },
    { number: 4, seed: "s/1", names: ["b", "a"] },
    { number: 5, seed: "s/0", names: ["a", "c"] },
    { number: 6, seed: "s/0", names: ["c", "a"] },
  ]);
});

test.for([2, 3])("duplicate at %d seats shows no game another's seed", (seats) => {
  const terms = { sides: [...Array(seats).keys()], games: 2 * seats, seed: "s", duplicate: true };
  const seeds = [...scheduleOf([..."abc"].slice(0, seats), terms).fixtures()].map(
    (game) => game.seed,
  );
  expect(tally(seeds)).toEqual([seats, seats]);
  for (const own of seeds) expect(own).toMatch(/^[\da-f]{32}$/);
});

test("a game's seed is the HMAC-SHA-256 of its number", () => {
  // printf 1 | openssl dgst -sha256 -hmac s
  expect(fixtures(2, 2, 1)[0].seed).toBe("0d42ca66c4d28025bd8c84c764b4bff3");
});

test("every pair has played before any pair has finished", () => {
  const early = fixtures(3, 2, 100).slice(0, 30);
  expect(tally(early.map(({ names }) => [...names].sort().join()))).toEqual([10, 10, 10]);
});

test.each([
  ["ann/bot.ts bob/Bot.java cat/main.py", "ann bob main"],
  ["ann/src/bot.py bob/src/bot.py", "ann bob"],
  ["Hard hard x/hard.py", "hard hard-2 hard-3"],
  ["x/bot.py x/bot.py", "bot bot-2"],
  ["bot.py bot=x/y.py Zoë=Easy", "bot-2 bot Zoë"],
  ["runs/depth=3/a.py A=runs/depth=4/a.py", "a A"],
])("%s are called %s", (bots, names) => {
  const entrants = readEntrants(new InputReader(bots.split(" ")));
  expect(entrants.map(({ name }) => name).join(" ")).toBe(names);
});

test.each([
  ["a=x.py a=y.py", 'two are "a"'],
  ["=x.py easy", "need names"],
  ["a= easy", 'after "a="'],
])("%s is refused", (bots, cause) => {
  expect(() => readEntrants(new InputReader(bots.split(" ")))).toThrow(cause);
});
