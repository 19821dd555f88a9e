// Contests at games from defineGame: prompts, races, time limits, teams and partners.
import { describe, expect } from "vitest";
import { example, need, python, test } from "./contest.fixture";

/** One step, in which seats bid up to a million. The game's bots bid 1, 2 or 3, or wait. */
const auction = ({ seats = 2, active = "[...Array(seats).keys()]", outcome = "", more = "" }) => `
const { defineGame, integer } = require("@games/core");
const seats = ${seats};
const always = (action) => () => ({ choose: () => action });
module.exports = defineGame({
  id: "auction",
  seats,
  setup: () => ({ bids: Array(seats).fill(0), isOver: false }),
  active: () => (${active}),
  moves: (move) => ({
    bid: move({
      args: () => ({ price: integer(1, 1e6) }),
      check: (_, { price }) => price === 13 && "That is unlucky.",
      play: (state, { price }, { seat }) => void (state.bids[seat] = price),
    }),
  }),
  afterStep: (state) => void (state.isOver = true),
  outcome({ bids, isOver }) {
    const all = [...bids.keys()];
    const winners = all.filter((seat) => bids[seat] === Math.max(...bids));
    return isOver ? { reason: "bid", winners, ${outcome} } : null;
  },
  view: () => ({}),
  bots: { one: always("bid price=1"), two: always("bid price=2"), three: always("bid price=3"), idle: always("wait") },
  ${more}
});`;

const contest = (folder, game, bots, settings = {}) =>
  folder.contest(bots, { game: folder.write("auction.cjs", auction(game)), ...settings });
const tally = ({ wins, draws, losses }) => [wins, draws, losses];
const winnersIn = (folder) =>
  folder
    .text("report/games.csv")
    .split("\r\n")
    .slice(1, -1)
    .map((row) => row.split(",")[2]);

describe("what a bot is told", () => {
  test("a program gets the rules, the drawing, the news and the prompts", async ({
    folder,
    skip,
  }) => {
    need({ skip }, "python3");
    const top = 'sys.stdin = (print(l, end="", file=open("heard", "a")) or l for l in sys.stdin)';
    const turn = 'print("wait" if "isRace" in message else "a \\"big\\" one", flush=True)';
    const bot = folder.write("bot.py", python(turn, top));
    const game = folder.write(
      "blurt.mjs",
      `import blurt from ${JSON.stringify(example("blurt.ts"))};
      export default { ...blurt, instructions: "Name the word." };`,
    );
    const { played } = await folder.contest([bot, "random"], { game, seed: 1, only: 1 });
    const [start, ...rest] = folder.text("heard").trim().split("\n").map(JSON.parse);
    expect(start).toMatchObject({
      instructions: "Name the word.",
      names: ["Player 1", "Player 2", "Player 3"],
      teams: ["Suns", "Moons", "Suns"],
    });
    const turns = rest.filter(({ type }) => type === "turn");
    expect(turns[0]).toMatchObject({
      drawing: expect.stringMatching(/^Round 1 of 3.*\nYour word: /),
      prompts: [
        { move: "clue", args: { clue: { type: "text", maxLength: 60 } } },
        { move: "wait" },
      ],
      within: 60_000,
    });
    expect(turns.flatMap(({ news }) => news)).toContain('Player 1 says: a "big" one');
    expect(played[0].forfeits).toEqual([]);
  });

  test("a module gets its prompts, and may play outside the sample", async ({ folder }) => {
    const bot = folder.write(
      "bot.mjs",
      'export default () => ({ choose: (turn) => "bid " + (turn.prompts()[0].args.price.max - 17) });',
    );
    const { played } = await contest(folder, {}, [bot, "one"], { games: 1 });
    expect(played[0].record.steps).toEqual([["bid price=999983", "bid price=1"]]);
  });

  test("a program may take its turns in numbers, which the mask must allow", async ({
    folder,
    skip,
  }) => {
    need({ skip }, "python3");
    const bot = folder.write(
      "bot.py",
      `import json, sys
picks = iter([1, 2])
for line in sys.stdin:
    if '"turn"' in line: print("?encoded", flush=True)
    if '"encoded"' in line: print(line, file=open("heard", "w")); print(next(picks), flush=True)`,
    );
    const actions = '["bid price=5", "bid price=6", "wait"]';
    const more = `encoding: () => ({ actions: ${actions}, shape: [1], write: (_, seat, out) => void (out[0] = seat) })`;
    const { played } = await contest(folder, { more }, [bot, "one"]);
    expect(played[0].record.steps).toEqual([["bid price=6", "bid price=1"]]);
    expect(played[1].forfeits[0].reason).toMatch(/"2" is not a number that the mask allows/);
    // 1 as a little-endian float is 00 00 80 3f.
    const heard = { type: "encoded", shape: [1], observation: "AACAPw==", mask: [1, 1, 0] };
    expect(JSON.parse(folder.text("heard"))).toEqual(heard);
  });

  test.for([
    [true, 2, undefined],
    [true, 1, /not "lots"\. No retry was left/],
    [false, 2, /^answered illegally: That is unlucky\.$/],
  ])("a bot that asks (%s) with %i retries", async ([asks, retries, forfeit], { folder, skip }) => {
    need({ skip }, "python3");
    const bot = folder.write(
      "bot.py",
      `import json, sys
answers = iter(["13", "lots", "7"])
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "refused": print(message["retries"], message["reason"], file=open("heard", "a"))
    if message["type"] in ("turn", "refused"):
        print(json.dumps({"action": next(answers), "retry": ${asks ? "True" : "False"}}), flush=True)`,
    );
    const { played } = await contest(folder, {}, [bot, "one"], { games: 1, retries });
    if (forfeit) return expect(played[0].forfeits[0].reason).toMatch(forfeit);
    expect(played[0].record.steps).toEqual([["bid price=7", "bid price=1"]]);
    expect(folder.text("heard")).toMatch(/^1 That is unlucky\.\n0 price must be a whole number/);
  });
});

describe("races and time", () => {
  test("each seat is as often first, and the seed says who", async ({ folder }) => {
    const race = { seats: 3, active: "{ any: [0, 1, 2] }" };
    const firsts = async () => {
      const { played } = await contest(folder, race, ["one", "two"], { games: 300, seed: 1 });
      return played.map(({ outcome }) => outcome.winner);
    };
    const winners = await firsts();
    // 100 each, give or take three standard deviations.
    for (const seat of [0, 1, 2]) {
      expect(Math.abs(winners.filter((winner) => winner === seat).length - 100)).toBeLessThan(25);
    }
    expect(await firsts()).toEqual(winners);
  });

  test("a bot that waits lets the next one move", async ({ folder }) => {
    const { row } = await contest(folder, { active: "{ any: [0, 1] }" }, ["idle", "one"], {
      games: 20,
    });
    expect(tally(row("one"))).toEqual([20, 0, 0]);
  });

  test("an answer past a step's limit is to wait, and no forfeit", async ({ folder }) => {
    const game = { active: "{ all: [0, 1], within: 1e-9 }" };
    const { played } = await contest(folder, game, ["one", "two"], { games: 1 });
    expect(played[0]).toMatchObject({ forfeits: [], record: { steps: [["wait", "wait"]] } });
  });
});

describe("outcomes", () => {
  test("a tie of some is a win for each, and a tie of all a draw", async ({ folder }) => {
    const report = folder.at("report");
    const some = await contest(folder, { seats: 3 }, ["a=two", "b=two", "one"], { report });
    expect(["a", "b", "one"].map((name) => tally(some.row(name)))).toEqual([
      [3, 0, 0],
      [3, 0, 0],
      [0, 0, 3],
    ]);
    expect(winnersIn(folder)).toEqual(["a + b", "a + b", "a + b"]);
    const all = await contest(folder, {}, ["a=two", "b=two"]);
    expect(tally(all.row("a"))).toEqual([0, 2, 0]);
  });

  test("the winners that the rules name come above a higher score", async ({ folder }) => {
    const game = { outcome: "scores: bids.map((bid) => -bid)" };
    expect(tally((await contest(folder, game, ["one", "two"])).row("two"))).toEqual([2, 0, 0]);
  });

  test("a bot takes a whole team, which counts once, in the SPRT too", async ({ folder }) => {
    const game = { seats: 4, more: 'teams: () => ["N", "N", "S", "S"]' };
    const settings = { games: 200, sprt: [0, 200], report: folder.at("report") };
    const { played, row, sprt, games } = await contest(folder, game, ["two", "one"], settings);
    expect(played.slice(0, 2).map(({ names }) => names.join(" "))).toEqual([
      "two two one one",
      "one one two two",
    ]);
    expect(tally(row("two"))).toEqual([games, 0, 0]);
    expect(sprt.accepted).toBe("H1");
    expect(new Set(winnersIn(folder))).toEqual(new Set(["two"]));
  });

  test("a forfeit costs the whole team its game, once", async ({ folder }) => {
    const game = { seats: 4, more: 'teams: () => ["N", "S", "N", "S"]' };
    const { row } = await contest(folder, game, ["idle", "one"]);
    expect(row("idle")).toMatchObject({ wins: 0, losses: 2, forfeits: 2 });
    expect(tally(row("one"))).toEqual([2, 0, 0]);
  });

  test("in a co-operative game each bot partners itself, and is ranked by its wins", async ({
    folder,
  }) => {
    const game = {
      outcome: "...(bids[0] + bids[1] < 5 && { winners: [] })",
      more: "isCooperative: true",
    };
    const { standings } = await contest(folder, game, ["two", "three"], { games: 4 });
    expect(standings).toMatchObject([
      { name: "three", score: 1, wins: 4, draws: 0, losses: 0 },
      { name: "two", score: 0, wins: 0, draws: 0, losses: 4 },
    ]);
  });
});
