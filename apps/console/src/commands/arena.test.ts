import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { solve } from "@games/solver";
import { describe, expect } from "vitest";
import { rules as kuhnRules } from "../../../../examples/kuhn-poker";
import { withinSomeLimit } from "../../../../tests/time-limits.fixture";
import { test } from "../testing/command.fixture";

/** So much time that a busy machine makes no forfeit. */
const START = ["--start-time", "99999"];
const ARENA = ["arena", "--trust", "--move-time", "99999", ...START];

async function results(games, ...args) {
  const json = await games.json([...ARENA, "--workers", "1", ...args]);
  expect(json.status, json.stderr).toBe(0);
  return { ...json, row: (name) => json.standings.find((row) => row.name === name) };
}

function needBubblewrap(skip) {
  if (spawnSync("bwrap", ["--version"]).error && !process.env.REQUIRE_BROWSER) skip("needs bwrap");
}

const counts = ({ standings }) => standings.map(({ millisecondsPerMove: _, ...row }) => row);

const KUHN = fileURLToPath(new URL("../../../../examples/kuhn-poker.ts", import.meta.url));
const PATIENTLY = { timeout: 60_000 };
const FIRST = "() => ({ choose: (turn) => turn.legalActions()[0] })";
/** Plays its first move properly, and then runs `code`. */
const onSecondMove = (code) => `module.exports = () => {
  let moves = 0;
  return { choose(turn) { if (moves++ > 0) { ${code} } return turn.legalActions()[0]; } };
};`;

/** Whoever takes the last stone wins. As CommonJS, it spares each new process the compiler. */
const NIM = `const { GameError } = require("@games/core");
const engine = (stones, turn) => ({
  get active() { return stones > 0 ? [turn] : []; },
  get outcome() { return stones > 0 ? null : { winner: 1 - turn, reason: "last" }; },
  legalActions: () => ["1", "2"].slice(0, stones),
  check: (_, take) => (take > stones ? "too-many" : null),
  step([take], _, emit) { stones -= take; turn = 1 - turn; emit?.({ type: "left", stones }); },
  view: () => ({ stones, turn }),
  clone: () => engine(stones, turn),
});
module.exports = {
  id: "nim", version: 1, seats: () => 2, parseOptions: () => ({}), create: () => engine(4, 0),
  parseAction(text) { if (text === "1" || text === "2") return text; throw new GameError("bad-action", "1 or 2."); },
  imagine: ({ stones, turn }) => engine(stones, turn),
};`;

test("the same seed gives the same table on any number of workers", async ({ games }) => {
  const call = ["battleship", "easy", "normal", "hard", "--games", "6", "--seed", "1"];
  const [one, two] = await Promise.all(
    ["1", "2"].map((n) => results(games, ...call, "--workers", n)),
  );
  expect(counts(one)).toEqual(counts(two));
  expect(one.games).toBe(18);
  expect(one.standings.map(({ wins, losses }) => wins + losses)).toEqual([12, 12, 12]);
  expect(one.standings[2].name).toBe("easy");
});

test("the table is plain text through a pipe, and tells two bots of one name apart", async ({
  games,
}) => {
  const call = ["quidditch", "random", "random", "--seed", "x", "--ascii", "--workers", "1"];
  const { stdout } = await games.run([...ARENA, ...call]);
  expect(stdout).toMatch(/^quidditch: 100 games, seed x\n\n *# +Bot +Elo +95% +Wins/);
  expect(stdout).toContain("random-2");
  expect(stdout).toMatch(/^[ -~\n]+$/);
});

test("it loads every kind of module, however an editor saved it", async ({ games }) => {
  const typed = `import { createRandomBot, type GameTypes } from "@games/core";
    enum Kind { Random }\r\nexport default () => createRandomBot<GameTypes>();`;
  const { standings } = await results(
    games,
    "moonchess",
    games.write("mon élève.ts", `\uFEFF${typed}`),
    games.write("b.mjs", 'export { createRandomBot as default } from "@games/core";'),
    games.write("c.cjs", `module.exports = ${FIRST};`),
    games.write("d.js", `export default async ${FIRST};`),
    ...["--games", "2"],
  );
  expect(standings.map(({ name }) => name).sort()).toEqual(["b", "c", "d", "mon élève"]);
  expect(standings.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0, 0]);
});

test("in Kuhn poker the equilibrium comes above always betting, which wins more hands", async ({
  games,
}) => {
  const policy = solve(kuhnRules).save();
  games.write("solved.json", policy);
  // The second action is always the bet, or the call.
  const states = policy.states.map((state) => ({ ...state, chances: [0, 1] }));
  games.write("bets.json", { ...policy, states });
  const call = [...ARENA, KUHN, "bets.json", "solved.json", "--games", "3000", "--seed", "1"];
  const { stdout } = await games.run([...call, "--workers", "1"]);
  const [solved, betting] = stdout
    .split("\n")
    .slice(3, 5)
    .map((line) => line.split(/ +/));
  expect(stdout).toMatch(/Bot +Score +95%/);
  expect([solved[1], betting[1]]).toEqual(["solved", "bets"]);
  expect(Number(solved[2])).toBeGreaterThan(Number(solved[3].slice(1)));
  expect(Number(betting[4])).toBeGreaterThan(Number(solved[4]));
});

test("a bot at the console's table may ask why its move is refused", async ({ games }) => {
  const script = `#!/bin/sh
    while read -r line; do case $line in
      *'"type":"turn"'*) echo '{"action": "liar", "retry": true}' ;;
      *'"type":"refused"'*) echo "$line" >&2; echo bid 1 1 ;;
    esac; done`;
  writeFileSync(games.at("Rash"), script, { mode: 0o755 });
  const seats = ["--p1", "./Rash", "--p2", "random", "--trust", "--options", '{"dice":1}'];
  const dice = join(import.meta.dirname, "../../../../examples/liars-dice.ts");
  const { stdout, stderr } = await games.run(["play", dice, ...seats, ...START, "--json"]);
  expect(JSON.parse(stdout).record.steps[0]).toEqual(["bid count=1 face=1"]);
  expect(stderr).toMatch(/"reason":".*liar.* cannot be played now.*","retries":4/);
});

test("a bot at the console's table has as long to start as --start-time says", async ({
  games,
}) => {
  writeFileSync(games.at("Slow"), "#!/bin/sh\nsleep 999", { mode: 0o755 });
  const run = (time) => games.run(`moonchess --p1 ./Slow --trust --start-time ${time}`);
  expect(await run(50)).toMatchObject({
    status: 1,
    stderr: "Cannot load ./Slow: it was not ready after 50 ms.\n",
  });
  expect(await run(0)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^--start-time/) });
});

test.for([
  ["moonchess", "resume game.json"],
  ["play nim.cjs", "resume game.json --game nim.cjs"],
])(
  "after a bot's fault, %s blames it, and gives the whole way back",
  async ([call, back], { games }) => {
    games.write("nim.cjs", NIM);
    writeFileSync(games.at("Frail"), "#!/bin/sh\nread -r _; read -r _; exit 3", { mode: 0o755 });
    const seats = "--p1 ./Frail --trust --start-time 99999";
    expect(await games.run(`${call} ${seats} --save game.json`)).toMatchObject({
      status: 1,
      stderr: `./Frail exited with status 3. Go on with: games ${back} ${seats}\n`,
    });
  },
);

test("--only fetches one game of a tournament", async ({ games }) => {
  const call = ["catch", "easy", "normal", "--games", "4", "--seed", "5"];
  await Promise.all([
    results(games, ...call, "--save", "all"),
    results(games, ...call, "--only", "3", "--save", "one"),
  ]);
  const name = "3-easy-vs-normal.json";
  expect(readdirSync(games.at("one"))).toEqual([name]);
  expect(games.text(`one/${name}`)).toEqual(games.text(`all/${name}`));
});

test("a user's game is played by the tree search, saved and replayed", async ({ games }) => {
  const flags = ["--games", "2", "--seed", "1", "--save", "nim"];
  await results(games, games.write("nim.cjs", NIM), "mcts", "random", ...flags);
  const { stdout } = await games.run(["replay", "nim/1-mcts-vs-random.json", "--game", "nim.cjs"]);
  // From four stones, only leaving three wins for sure.
  expect(stdout).toMatch(/1\. Player 1: 1\n +left \(stones 3\)\n/);
  expect(stdout).toMatch(/Player 1 wins: last\.\nSeed: \w+\n$/);
});

test("a bot at the console's table is confined, unless it is trusted", async ({ games, skip }) => {
  needBubblewrap(skip);
  const bot = games.write(
    "a.cjs",
    `console.log("key", process.env.KEY); module.exports = ${FIRST};`,
  );
  const call = ["play", games.write("nim.cjs", NIM), "--p1", bot, "--p2", "random", "--json"];
  const heard = async (...flags) =>
    (await games.run([...call, ...START, ...flags], [], { KEY: "hush" })).stderr;
  expect([await heard(), await heard("--trust")]).toEqual(["a: key undefined\n", "a: key hush\n"]);
});

test.for([[[]], [["--save", "new.json"]]])(
  "a confined bot cannot read the game that is resumed, with %j",
  async ([flags], { games, skip }) => {
    needBubblewrap(skip);
    await games.run("battleship --p2 easy --save game.json", ["auto", "quit"]);
    games.write("book.json", "[]");
    const bot = games.write(
      "a.cjs",
      `console.log(...require("node:fs").readdirSync(".")); module.exports = ${FIRST};`,
    );
    const call = ["resume", "game.json", "--p2", bot, ...START, ...flags];
    expect((await games.run(call, ["quit"])).stderr).toBe("a: a.cjs book.json\n");
  },
);

// These mostly wait for their processes.
describe.concurrent("as a process of its own", () => {
  test("what a bot prints does not spoil --json", async ({ games }) => {
    const noise =
      'console.log("thinking"); process.stdout.write("hard\\n"); writeSync(1, "raw\\n");';
    const chatty = games.write(
      "chatty.cjs",
      `const { writeSync } = require("node:fs"); console.log("loaded"); ${onSecondMove(noise)}`,
    );
    const call = ["moonchess", chatty, "random", "--games", "1", "--workers", "1", "--json"];
    const { stdout, stderr } = await games.start([...ARENA, ...call]).ended;
    expect(JSON.parse(stdout).firstForfeits).toEqual([]);
    expect(stderr).toContain("hard\n");
    expect(stderr).toContain("raw\n");
  });

  test("a contest outlasts a stall, Ctrl-C and SIGKILL, and leaves no process", async ({
    games,
    expect,
  }) => {
    // It thinks for as long as the file "hold" is there, from its third game on.
    const source = `#!/bin/sh
    sleep 999 & echo $$ $! > pids
    while read -r line; do case $line in
      *'"type":"start"'*) started=$((started + 1)) ;;
      *'"type":"turn"'*) while [ $started -gt 2 ] && [ -e hold ]; do touch held; sleep 0.05; done; echo 1 ;;
    esac; done`;
    writeFileSync(games.at("bot"), source, { mode: 0o755 });
    const call = `arena ${games.write("nim.cjs", NIM)} ./bot random --trust --games 8 --workers 1 --start-time 99999 --move-time`;
    const held = async (flags) => {
      rmSync(games.at("held"), { force: true });
      games.write("hold", "");
      const run = games.start(`${call} ${flags}`);
      const isHeldOrOver = () => existsSync(games.at("held")) || run.child.exitCode !== null;
      await expect.poll(isHeldOrOver, PATIENTLY).toBe(true);
      return { ...run, pids: games.text("pids").trim().split(" ") };
    };

    const interrupted = await held("99999 --report out");
    interrupted.child.kill("SIGINT");
    const { status, stdout } = await interrupted.ended;
    expect(status).toBe(130);
    expect(stdout).toMatch(/^nim: stopped after [12] of 8 games, seed \w{32}\n.*random.*--resume/s);
    const killed = await held("99999 --report out --resume");
    killed.child.kill("SIGKILL");
    await killed.ended;
    const isGone = (pid) => spawnSync("grep", ["-q", "^State:.[^Z]", `/proc/${pid}/status`]).status;
    await expect
      .poll(() => [...interrupted.pids, ...killed.pids].every(isGone), PATIENTLY)
      .toBe(true);

    rmSync(games.at("hold"));
    const resumed = await games.json(`${call} 99999 --report out --resume`);
    expect(stdout).toContain(`seed ${resumed.seed}`);
    await withinSomeLimit(async (moveTime) => {
      const stalled = await held(`${moveTime} --json --seed ${resumed.seed}`);
      stalled.child.kill("SIGSTOP");
      await setTimeout(moveTime + 100);
      rmSync(games.at("hold"));
      stalled.child.kill("SIGCONT");
      const unbroken = JSON.parse((await stalled.ended).stdout);
      expect(unbroken.firstForfeits).toEqual([]);
      expect(counts(resumed)).toEqual(counts(unbroken));
    });
  });

  test("the same bots take seats in a game at the console", async ({ games }) => {
    const script = `#!/bin/sh
    while read -r line; do case $line in
      *'"type":"turn"'*) echo 1 ;;
      *'"type":"end"'*) echo "good game" >&2 ;;
    esac; done`;
    writeFileSync(games.at("Ones"), script, { mode: 0o755 });
    const seats = [
      "--p1",
      "./Ones",
      "--p2",
      games.write("first.cjs", `module.exports = ${FIRST};`),
    ];
    const run = games.start([
      "play",
      games.write("nim.cjs", NIM),
      ...seats,
      ...START,
      "--trust",
      "--json",
    ]);
    run.child.stdin.end();
    const { stdout, stderr } = await run.ended;
    expect(JSON.parse(stdout).record.steps).toEqual([["1"], ["1"], ["1"], ["1"]]);
    expect(stderr).toContain("Ones: good game\n");
  });

  test.for([
    ["arena moonchess a.cjs random --games 1 --move-time 99999 --start-time 99999", "1 game"],
    ["play nim.cjs --p1 a.cjs --p2 random --start-time 99999", "stones 3"],
  ])(
    "%s refuses, or asks at a terminal, if it cannot confine",
    async ([line, played], { games }) => {
      const call = line.split(" ");
      games.write("nim.cjs", NIM);
      games.write("a.cjs", `module.exports = ${FIRST};`);
      writeFileSync(games.at("bwrap"), "#!/bin/sh\necho No namespaces. >&2; exit 1", {
        mode: 0o755,
      });
      const noBubblewrap = { PATH: `${games.path}:${process.env.PATH}` };
      const { status, stdout, stderr } = await games.run(call, [], noBubblewrap);
      expect([status, stdout]).toEqual([2, ""]);
      expect(stderr).toMatch(/cannot be confined.*add --trust/);
      for (const [answer, result] of [
        ["", "No game was played"],
        ["y", played],
      ]) {
        const terminal = games.open(call, { env: noBubblewrap });
        await terminal.sees("[y/N]");
        terminal.enter(answer);
        await terminal.sees(result);
      }
    },
  );
});

describe("before any game, a plain error for", () => {
  test("each module that cannot be loaded", async ({ games }) => {
    const modules = [
      ["missing.ts", null, "no such file"],
      ["broken.ts", "export default (", "Unexpected token"],
      ["needy.js", 'import "no-such-package";', "no-such-package"],
      ["angry.mjs", 'throw new Error("not today");', "not today"],
      ["gone.mjs", "process.exit(4);", "exited with status 4"],
      ["eager.mjs", `export default (${FIRST})();`, "a factory"],
    ];
    const names = modules.map(([name, code]) => (code === null ? name : games.write(name, code)));
    const call = ["moonchess", "random", ...names, "--workers", "1"];
    const { status, stdout, stderr } = await games.run([...ARENA, ...call]);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr.split("Cannot load ").slice(1)).toEqual(
      modules.map(([name, , cause]) => expect.stringMatching(`^${name}: .*${cause}`)),
    );
    expect(stderr.trim().split("\n").length).toBeLessThanOrEqual(2);
  });

  test.for([
    ["moonchess easy", "at least two bots"],
    ["moonchess easy exprt", "mean expert?"],
    ["monchess easy hard", "mean moonchess?"],
    ["moonchess easy hard --games 0", "--games must be"],
    ["moonchess easy hard --options {", "It is cut off"],
    ['catch easy hard --options {"size":2}', "size must be"],
    ["catch easy hard --only 1", "--seed"],
    ["catch easy hard --move-time 0", "--move-time must be"],
    ["catch easy hard --sprt 5", "two numbers"],
    ["catch easy hard --resume", "--report"],
  ])("the wrong call: %s", async ([call, cause], { games }) => {
    const { status, stdout, stderr } = await games.run(["arena", ...call.split(" ")]);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(cause);
  });
});
