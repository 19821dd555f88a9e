import { expect, test, vi } from "vitest";
import { createRandomBot } from "../bots/random-bot";
import { replay } from "../replay";
import { matrixRules, Vault, vaultRules } from "../vault.fixture";
import { runArena } from "./run-arena";

const always = (action) => () => ({ choose: () => action });

async function gamesOf(rules, bots, settings) {
  const games = [];
  const onGame = (game, record) => void games.push({ game, record });
  await runArena(rules, bots, { ...settings, onGame });
  return games;
}
const playOnce = async (rules, bots) => (await gamesOf(rules, bots, { games: 1, seed: 1 }))[0];

test("each game has its own seed, and a pair swaps seats", async () => {
  const bots = { a: always("roll"), b: always("roll"), c: always("roll") };
  const games = await gamesOf(vaultRules(), bots, { games: 3, seed: 7 });
  expect(games.map(({ game, record }) => `${game.names.join("")} ${record.seed}`)).toEqual([
    ...["ab 7/1", "ba 7/2", "ab 7/3"],
    ...["ac 7/4", "ca 7/5", "ac 7/6"],
    ...["bc 7/7", "cb 7/8", "bc 7/9"],
  ]);
});

test("the table counts from both sides, with fresh bots for each game", async () => {
  const rules = matrixRules(["high", "low"], { "high low": 1, "low high": 0, "low low": 1 });
  const high = vi.fn(always("high"));
  const bots = { low: always("low"), high, lowToo: always("low") };
  const { standings } = await runArena(rules, bots, { games: 10 });
  expect(standings).toMatchObject([
    { name: "high", wins: 20, draws: 0, losses: 0, forfeits: 0 },
    { name: "low", wins: 5, losses: 15 },
    { name: "lowToo", wins: 5, losses: 15 },
  ]);
  // 10.5 points to 0.5 against each rival, two thirds of it above the mean.
  expect(standings[0].elo).toBe(Math.round((2 / 3) * 400 * Math.log10(21)));
  expect(high).toHaveBeenCalledTimes(20);
});

test("every game replays", async () => {
  const rules = vaultRules();
  const bots = { random: createRandomBot, roller: always("roll") };
  const games = await gamesOf(rules, bots, { games: 30, seed: 1 });
  expect(games).toHaveLength(30);
  for (const { game, record } of games) expect(replay(rules, record).outcome).toEqual(game.outcome);
});

test.each([
  [() => ({ choose: () => null.x }), "threw TypeError: Cannot read"],
  [() => ({ choose: () => Promise.reject("no\nway") }), String.raw`threw "no\nway"`],
  [() => JSON.parse("{"), "threw SyntaxError"],
  [() => undefined, "has no choose method"],
  [always(undefined), "answered illegally: An action must be text, not undefined."],
  [always("Roll"), 'answered illegally: "Roll" is not canonical'],
])("bad bot %# forfeits, with the reason", async (bad, reason) => {
  const { game, record } = await playOnce(vaultRules(), { good: always("roll"), bad });
  expect(game.forfeit).toEqual({ seat: 1, reason: expect.stringContaining(reason) });
  expect(replay(vaultRules(), record).outcome).toEqual({ winner: 0, reason: "forfeit" });
});

test("in a simultaneous step, blame falls on the right seat", async () => {
  const rules = matrixRules(["a"], {});
  const { standings } = await runArena(
    rules,
    { bad: always("b"), good: always("a") },
    { games: 4 },
  );
  expect(standings).toMatchObject([
    { name: "good", wins: 4, forfeits: 0 },
    { name: "bad", losses: 4, forfeits: 4 },
  ]);
});

test("time is counted for each bot, and an overrun forfeits", async () => {
  let time = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => time);
  const taking = (milliseconds) => () => ({
    choose() {
      time += milliseconds;
      return "roll";
    },
  });
  const bots = { good: taking(2000), bad: taking(2001) };
  const { game } = await playOnce(vaultRules(), bots);
  const { standings } = await runArena(vaultRules(), bots, { games: 2, moveTime: 3000 });
  clock.mockRestore();
  expect(game.forfeit).toEqual({ seat: 1, reason: "overran 2000 ms" });
  expect(standings.map((row) => row.millisecondsPerMove).sort()).toEqual([2000, 2001]);
});

test("a game that never ends is a draw, and a fault in the rules is nobody's forfeit", {
  tags: "slow",
}, async () => {
  const bots = { good: always("roll"), bad: always("roll") };
  const stepping = (step) =>
    vaultRules(Vault, {
      create: () =>
        Object.assign(Object.create(matrixRules(["roll"]).create()), {
          step,
          clone() {
            return this;
          },
        }),
    });
  const { game } = await playOnce(
    stepping(() => {}),
    bots,
  );
  expect(game.outcome).toEqual({ winner: null, reason: "step-limit" });
  await expect(
    playOnce(
      stepping(() => null.x),
      bots,
    ),
  ).rejects.toThrow(TypeError);
});

test.each([
  [{ bots: { alone: always("roll") } }, "The bots must be a list of 2 to 64"],
  [{ bots: { a: always("roll"), b: { choose() {} } } }, "The bot b must be a function"],
  [{ settings: { games: 0 } }, "games must be"],
  [{ settings: { game: 1 } }, 'Unknown key "game"'],
  [{ settings: { moveTime: 0 } }, "moveTime must be"],
  [{ settings: { options: { target: 0 } } }, "target must be"],
  [{ settings: { signal: AbortSignal.abort(new Error("stop")) } }, "stop"],
  [{ rules: vaultRules(Vault, { seats: () => 3 }) }, "2 seats, not 3"],
])("wrong call %# is refused", async ({ rules = vaultRules(), bots, settings }, message) => {
  const field = bots ?? { a: always("roll"), b: always("roll") };
  await expect(runArena(rules, field, settings)).rejects.toThrow(message);
});
