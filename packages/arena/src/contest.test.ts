import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { replay } from "@games/core";
import { moonchessRules } from "@games/moonchess";
import { describe, expect } from "vitest";
import { withinSomeLimit } from "../../../tests/time-limits.fixture";
import { numbers, test } from "./contest.fixture";

const FIRST = "export default () => ({ choose: (turn) => turn.legalActions()[0] });";
const withBots = (bots, settings = {}) => numbers({ ...settings, definition: `bots: { ${bots} }` });

test("a module plays in its process just as it would in the thread", async ({ folder }) => {
  const bot = folder.write("a.mjs", `export { createRandomBot as default } from "@games/core";`);
  const game = pathToFileURL(folder.ours("moonchess")).href;
  const settings = { game, seed: 3 };
  const [far, near] = await Promise.all(
    [bot, "a=random"].map((first) => folder.contest([first, "easy"], settings)),
  );
  expect(far.played).toEqual(near.played);
});

test("a bot that remembers its own fleet finds it only in duplicate", async ({ folder }) => {
  const bot = folder.write(
    "memory.mjs",
    `let remembered = [];
    export default () => {
      const targets = remembered;
      return { choose(turn) {
        const { phase, fleets } = turn.view();
        if (phase === "placing") return "auto";
        remembered = fleets[turn.seat].flatMap(({ cells }) => cells);
        return targets.find((cell) => turn.legalActions().includes(cell)) ?? turn.legalActions()[0];
      } };
    };`,
  );
  const settings = { game: folder.ours("battleship"), games: 8, seed: 1 };
  const [fair, duplicate] = await Promise.all(
    [false, true].map((duplicate) => folder.contest([bot, "hard"], { ...settings, duplicate })),
  );
  expect(duplicate.row("memory")).toMatchObject({ wins: 4, forfeits: 0 });
  expect(fair.row("memory")).toMatchObject({ wins: 0, forfeits: 0 });
});

test("a policy file plays by its chances, and one for other options cannot start", async ({
  folder,
}) => {
  const actions = ["one", "two", "three"];
  const state = (said, chances) => ({ seat: 0, view: { said }, actions, chances });
  const policy = (options) => ({
    ...{ kind: "policy", format: 1, game: "numbers", version: 1, options, exclude: [] },
    ...{ values: [0, 0], exploitability: 0 },
    states: [state([], [0, 0, 1]), state([3, 1], [0, 1, 0])],
  });
  const file = (options) => folder.write("plan.json", JSON.stringify(policy(options)));
  const { played } = await folder.contest([file({ secret: "" }), "one"], { games: 1 });
  expect(played[0].record.steps.flat()).toEqual(["three", "one", "two", "one"]);
  await expect(folder.contest([file({ secret: "x" }), "one"])).rejects.toThrow(
    /plan\.json: .*for the options \{"secret":"x"\}/,
  );
});

test("with more seats, the ratings follow the whole ranking", async ({ folder }) => {
  const game = folder.write("three.cjs", numbers({ seats: 3, outcome: "scores: sums" }));
  const { standings, games } = await folder.contest(["one", "three", "two"], { game, games: 6 });
  expect(games).toBe(6);
  expect(standings).toMatchObject([
    { name: "three", wins: 6, losses: 0, score: 6, scoreMargin: 0 },
    { name: "two", wins: 0, losses: 6, score: 4 },
    { name: "one", wins: 0, losses: 6, score: 2 },
  ]);
  expect(standings[1].elo).toBeGreaterThan(standings[2].elo);
});

describe.concurrent("a forfeit never pays", () => {
  // One time in three, a seat's second number costs it 50. The quitter forfeits in place of it.
  const outcome =
    "scores: sums.map((sum, seat) => (said.at(seat - sums.length) === 1 ? -50 : sum))";
  const bots = `steady: () => ({ choose: () => "two" }),
    quitter: () => ({ choose: (turn) => (turn.view().said.length < SEATS ? "three" : "resign") })`;

  test.for([2, 3])("at %d seats, with no worst score given", async (seats, { folder }) => {
    // The quitter scores 6 in its first game, and forfeits the rest. The others score less.
    const field = `low: () => ({ choose: () => "one" }), steady: () => ({ choose: () => "two" }),
      quitter: () => { const action = played++ > 0 ? "resign" : "three"; return { choose: () => action }; }`;
    const game = folder.write("game.cjs", `let played = 0; ${withBots(field, { seats, outcome })}`);
    const report = folder.at("out");
    const { standings } = await folder.contest(["quitter", "low", "steady"], {
      game,
      games: 6,
      report,
    });
    expect(standings).toMatchObject([
      { name: "steady", score: 4 },
      { name: "low", score: -50 },
      { name: "quitter", score: null, wins: 1 },
    ]);
    expect(folder.text("out/games.csv")).toMatch(/,quitter,\d,,"answered illegally/);
  });

  test("a rival's mean does not hang on which games the quitter plays out", async ({ folder }) => {
    const field = `one: () => ({ choose: () => "one" }), two: () => ({ choose: () => "two" }),
      quitter: () => ({ choose: (turn) => (turn.seat ? "resign" : "three") })`;
    const lead = "scores: sums.map((sum, seat) => sum - sums[1 - seat])";
    const game = folder.write("game.cjs", withBots(field, { outcome: lead }));
    const { standings } = await folder.contest(["quitter", "one", "two"], { game });
    expect(standings.map(({ score }) => score)).toEqual([2, -2, null]);
  });

  test("it gets the game's worst score, and the rest play on", async ({ folder }) => {
    const definition = `worstScore: () => -60, bots: { ${bots.replace("SEATS", 3)} }`;
    const game = folder.write("game.cjs", numbers({ seats: 3, outcome, definition }));
    const { row, played } = await folder.contest(["quitter", "steady", "steady"], {
      game,
      games: 3,
    });
    expect([row("quitter").score, row("steady").score]).toEqual([-60, 4]);
    expect(played.map(({ steps }) => steps)).toEqual([6, 6, 6]);
  });

  test("it does not make a game without scores a scored one", async ({ folder }) => {
    const game = folder.write("game.cjs", withBots(bots.replace("SEATS", 3), { seats: 3 }));
    const { row } = await folder.contest(["quitter", "steady", "steady"], { game, games: 3 });
    expect(row("steady")).toMatchObject({ wins: 0, draws: 3 });
    expect(row("steady")).not.toHaveProperty("score");
  });
});

describe.concurrent("a game's own bot forfeits if it", () => {
  async function expectForfeits(folder, code, reason, settings = {}) {
    const bad = `() => ({ choose(turn) { if (turn.view().said.length > 1) { ${code} } return "one"; } })`;
    const game = folder.write("game.cjs", withBots(`bad: ${bad}`));
    const { played } = await folder.contest(["bad", "random"], { ...settings, game });
    expect(played).toMatchObject([
      {
        steps: 2,
        forfeits: [{ seat: 0, reason }],
        record: { end: { winner: 1, reason: "forfeit" } },
      },
      { steps: 3, forfeits: [{ seat: 1, reason }] },
    ]);
  }

  test.for([
    ["exits", "process.exit(3);", "exited with status 3"],
    ["throws", 'throw new TypeError("oops");', "threw TypeError: oops"],
  ])("%s", ([, code, reason], { folder }) => expectForfeits(folder, code, reason));

  test("loops", ({ folder }) =>
    withinSomeLimit((moveTime) =>
      expectForfeits(folder, "for (;;);", `overran ${moveTime} ms`, { moveTime }),
    ));
});

test("bots that cannot start are all named, or with keepGoing forfeit", async ({ folder }) => {
  const bots = [
    folder.write("typo.mjs", "export default ("),
    folder.at("missing.py"),
    folder.write("notes.txt", "hello"),
    folder.write("fine.mjs", FIRST),
  ];
  await expect(folder.contest(bots)).rejects.toThrow(
    /typo.mjs: Unexpected.*missing.py: no such file.*notes.txt: .* not executable\.$/,
  );
  const { row, played } = await folder.contest(bots, { keepGoing: true });
  expect(row("fine")).toMatchObject({ wins: 6, forfeits: 0 });
  // Neither of two that cannot start beats the other.
  expect(row("typo")).toMatchObject({ wins: 0, draws: 0, losses: 6, forfeits: 6 });
  expect(played[0].forfeits[1].reason).toBe("could not start: no such file or directory");
});

test("sprt stops at the same game on any number of workers", async ({ folder }) => {
  const settings = { game: folder.write("game.cjs", numbers()), sprt: [0, 100], games: undefined };
  const [one, three, reversed] = await Promise.all([
    folder.contest(["two", "one"], settings),
    folder.contest(["two", "one"], { ...settings, workers: 3 }),
    folder.contest(["one", "two"], settings),
  ]);
  // Each win adds ln(0.640 / 0.5) = 0.247, and the bound is ln 19 = 2.944.
  expect(one).toMatchObject({ games: 12, sprt: { accepted: "H1" } });
  expect(one.planned).toBeUndefined();
  expect(three.sprt).toEqual(one.sprt);
  expect(reversed.sprt.accepted).toBe("H0");
});

test("only and save fetch one game of a contest", async ({ folder }) => {
  const settings = { game: folder.ours("moonchess"), games: 12, seed: 5 };
  const bots = ["easy", "other=random", "random"];
  const all = await folder.contest(bots, settings);
  await folder.contest(bots, { ...settings, only: 14, save: folder.at("one") });
  expect(readdirSync(folder.at("one"))).toEqual(["14-random-vs-easy.json"]);
  const { record, outcome } = all.played.find(({ number }) => number === 14);
  const saved = replay(moonchessRules, JSON.parse(folder.text("one/14-random-vs-easy.json")));
  expect([saved.record(), saved.outcome]).toEqual([record, outcome]);
});

test("a game that never ends is a draw, and one that throws is an error", async ({ folder }) => {
  const endless = folder.write(
    "a.cjs",
    // Without events, which the table would keep.
    numbers().replace("said.length < 4", "true").replace("[action]) {", "[action]) { return;"),
  );
  const { played } = await folder.contest(["one", "two"], { game: endless, games: 1 });
  expect(played[0]).toMatchObject({
    steps: 200_000,
    outcome: { winner: null, reason: "step-limit" },
  });
  const faulty = folder.write("b.cjs", numbers({ outcome: "scores: missing" }));
  await expect(folder.contest(["one", "two"], { game: faulty })).rejects.toThrow(
    "b.cjs failed in game 1: ReferenceError: missing is not defined",
  );
});

test.for([
  ["setup", "luck: rng.int(1000)", "luck: Math.random()", "Math.random"],
  ["step", "said.push(", "Date.now(); said.push(", "Date.now"],
])("chance from elsewhere in %s is named", async ([, from, to, call], { folder }) => {
  const game = folder.write("game.cjs", numbers().replace(from, to));
  await expect(folder.contest(["one", "two"], { game })).rejects.toThrow(
    new RegExp(`${call}.*rng`),
  );
});

test("a game's own bot may use Math.random and the time", async ({ folder }) => {
  const bots = 'wild: () => ({ choose: () => (Math.random() < Date.now() ? "one" : "two") })';
  const game = folder.write("game.cjs", withBots(bots));
  expect((await folder.contest(["wild", "random"], { game })).firstForfeits).toEqual([]);
});

test("a long seed gives the new generator, and a short one the first", async ({ folder }) => {
  const formatWith = async (seed) =>
    (await folder.contest(["one", "two"], { seed })).played[0].record.format;
  const seeds = [undefined, "s".repeat(32), "s".repeat(31)];
  expect(await Promise.all(seeds.map(formatWith))).toEqual([3, 3, 1]);
});

test("a seed that a stranger's bot could know is refused, if there may be secrets", async ({
  folder,
}) => {
  const wrap = folder.write("wrap", '#!/bin/sh\nexec "$@"', 0o755);
  const bot = folder.write("a.mjs", FIRST);
  const run = (bots, settings) => folder.contest(bots, { trust: false, wrap, ...settings });
  for (const [path, value] of Object.entries({ seed: 42, duplicate: true })) {
    await expect(run([bot, "one"], { [path]: value })).rejects.toMatchObject({
      path,
      message: expect.stringContaining("trust"),
    });
  }
  const open = folder.write("open.cjs", numbers({ definition: "hasSecrets: () => false" }));
  expect((await run([bot, "one"], { seed: 42, game: open })).games).toBe(2);
  expect((await run(["one", "two"], { seed: 42 })).games).toBe(2);
});

test("a contest plays one version of a module, and stops if a program changes", async ({
  folder,
}) => {
  // Each forfeits its first game, so that the second needs a new process.
  const helper = (action) => folder.write("move.mjs", `export default "${action}";`);
  const source = `import move from "./move.mjs";
    export default () => ({ choose: (turn) => (turn.seat ? move : "resign") });`;
  helper("three");
  const bots = [folder.write("a.mjs", source), "two"];
  const { played } = await folder.contest(bots, { onProgress: () => helper("one") });
  expect(played[1].record.steps.flat()).toEqual(["two", "three", "two", "three"]);
  const script = '#!/bin/sh\nread -r _; echo "# Better now." >> "$0"';
  await expect(folder.contest([folder.write("b", script, 0o755), "two"])).rejects.toThrow(
    "b has changed since the contest began",
  );
});

test.for([
  [["one"], {}, "list of 2 to 64"],
  [["one", "four"], {}, 'Unknown bot "four". Choose from: one, two, three, random.'],
  [["one", "mcts"], {}, "needs imagine"],
  [["one", "two", "three"], { sprt: [0, 5] }, "exactly two bots"],
  [["one", "two"], { sprt: [5, 0] }, "lower Elo first"],
  [["one", "two"], { resume: true }, "needs the folder"],
  [["one", "two"], { only: 3, seed: 1 }, "from 1 to 2"],
  [["one", "two"], { options: { size: 1 } }, 'Unknown key "size"'],
])("%j with %j is a wrong setting", async ([bots, settings, cause], { folder }) => {
  await expect(folder.contest(bots, settings)).rejects.toMatchObject({
    code: "bad-options",
    message: expect.stringContaining(cause),
  });
});
