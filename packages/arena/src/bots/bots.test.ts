import { execFileSync } from "node:child_process";
import { readFileSync, realpathSync, rmSync } from "node:fs";
import { moonchessGame } from "@games/moonchess";
import { Stopwatch } from "@games/system";
import { Host } from "@games/table";
import { describe, expect, onTestFinished, vi } from "vitest";
import { withinSomeLimit } from "../../../../tests/time-limits.fixture";
import { example, isGone, need, numbers, python, test } from "../contest.fixture";
import { startBot } from "../internal";

const SAY = 'print("three", flush=True)';
const PATIENTLY = { timeout: 60_000 };

/** Python for a turn that runs the next of these, even in a new process. */
const inTurn = (codes) =>
  `open("turns", "a").write("."); exec(${JSON.stringify(codes)}[os.path.getsize("turns") - 1])`;

test("a program hears its seat's part of each game, in one process", async ({ folder, skip }) => {
  need({ skip }, "python3");
  const bot = folder.write(
    "ann/bot.py",
    `import os, sys
for line in sys.stdin:
    print(os.getpid(), line, end="", file=open("heard.txt", "a"))
    if '"turn"' in line: print("\\n  THREE \\r", flush=True)`,
  );
  const { played, row } = await folder.contest([bot, "one"], { options: { secret: "hush" } });
  expect(row("bot")).toMatchObject({ wins: 2, forfeits: 0 });
  const text = folder.text("ann/heard.txt");
  const lines = text.trim().split("\n");
  expect(new Set(lines.map((line) => line.split(" ")[0])).size).toBe(1);
  const said = (action) => ({ type: "said", action });
  const round = [{ type: "whispered", seat: 0 }, said("three"), said("one")];
  const legalActions = ["one", "two", "three"];
  const start = { type: "start", protocol: 1, game: "numbers", seats: 2, moveTime: 60_000 };
  Object.assign(start, { retries: 0, instructions: "", names: ["Player 1", "Player 2"] });
  const turn = { type: "turn", legalActions, prompts: [] };
  const news = ["Player 1: whispered", "said (action three)", "said (action one)"];
  const seed = expect.stringMatching(/^[\da-f]{64}$/);
  expect(lines.slice(0, 5).map((line) => JSON.parse(line.replace(/^\d+ /, "")))).toEqual([
    { ...start, seat: 0, seed },
    { ...turn, step: 0, view: { said: [] }, events: [], drawing: "", news: [] },
    { ...turn, step: 2, view: { said: [3, 1] }, events: round, drawing: "", news },
    {
      type: "end",
      outcome: { winner: 0, reason: "sum" },
      view: { said: [3, 1, 3, 1] },
      events: round,
    },
    { ...start, seat: 1, seed },
  ]);
  expect(lines).toHaveLength(8);
  for (const secret of ["hush", played[0].seed]) expect(text).not.toContain(secret);
});

// Each test tries all its faults in one contest, whose thread costs more than they do.
describe.concurrent("a program forfeits, and is told why, if it", () => {
  async function expectForfeits(folder, faults, settings = {}) {
    const bot = folder.write("bot.py", python(inTurn(faults.map(([code]) => code))));
    const { played } = await folder.contest([bot, "one"], { ...settings, games: faults.length });
    expect(played.map(({ forfeits }) => forfeits)).toMatchObject(
      faults.map(([, reason], game) => [{ seat: game % 2, reason: expect.stringMatching(reason) }]),
    );
  }

  test("prints a debug line, cheats, raises, is killed, hoards or floods", ({ folder, skip }) => {
    need({ skip }, "python3");
    return expectForfeits(folder, [
      [`print("hmm"); ${SAY}`, /^printed "hmm", .* standard error$/],
      ['print("four", flush=True)', /^answered illegally: "four" is not legal/],
      ['message["veiw"]', /^exited with status 1: KeyError: 'veiw'$/],
      ["os.kill(os.getpid(), 11)", /^was ended by SIGSEGV$/],
      ["bytearray(2 ** 33)", /^ran out of memory$/],
      ["while True: print('x' * 99)", /^printed "x+\.\.\."/],
    ]);
  });

  test("does not flush, ends no line, or is slow", ({ folder, skip }) => {
    need({ skip }, "python3");
    return withinSomeLimit((moveTime) => {
      rmSync(folder.at("turns"), { force: true });
      const overran = `^overran ${moveTime} ms`;
      const faults = [
        ['print("three")', `${overran}: .* flush standard output`],
        ['print("three", end="", flush=True)', `${overran}.*"three" with no newline`],
        ["time.sleep(99)", `${overran}$`],
      ];
      return expectForfeits(folder, faults, { moveTime });
    });
  });
});

describe.concurrent("a module forfeits, and the next game has a new process, if it", () => {
  async function expectForfeits(folder, faults, settings = {}) {
    folder.write("faults", "");
    const bot = folder.write(
      "bot.cjs",
      `const { appendFileSync, statSync } = require("node:fs");
      const faults = [${faults.map(([code]) => `() => { ${code} }`)}];
      module.exports = () => ({ choose(turn) {
        if (turn.seat === 1) return "three";
        appendFileSync("faults", ".");
        return faults[statSync("faults").size - 1]();
      } });`,
    );
    const games = 2 * faults.length;
    expect((await folder.contest([bot, "one"], { ...settings, games })).played).toMatchObject(
      faults.flatMap(([, reason]) => [
        { forfeits: [{ seat: 0, reason: expect.stringContaining(reason) }] },
        { forfeits: [], outcome: { winner: 1 } },
      ]),
    );
  }

  test("throws, cheats, forgets, exits, aborts or strays", ({ folder }) =>
    expectForfeits(folder, [
      ['throw new TypeError("oops");', "threw TypeError: oops"],
      ['return "four";', "answered illegally"],
      ["return;", "An action must be text"],
      ["process.exit(3);", "exited with status 3"],
      // As V8 does on a runaway array.
      ["process.abort();", "was ended by SIGABRT"],
      ['return new Promise(() => setTimeout(() => { throw "late"; }));', "late"],
    ]));

  test("loops, or blocks on a read", ({ folder }) =>
    withinSomeLimit((moveTime) => {
      const codes = ["for (;;);", 'require("node:child_process").execSync("sleep 999");'];
      const faults = codes.map((code) => [code, `overran ${moveTime} ms`]);
      return expectForfeits(folder, faults, { moveTime });
    }));
});

test("start-up has an allowance of its own", async ({ folder, skip }) => {
  need({ skip }, "python3");
  const startingIn = (time) => folder.write("slow.py", python(SAY, `time.sleep(${time / 1000})`));
  await withinSomeLimit(async (moveTime) => {
    const patient = await folder.contest([startingIn(2 * moveTime), "one"], { moveTime });
    expect(patient.firstForfeits).toEqual([]);
  });
  const settings = { startTime: 200, keepGoing: true, games: 1 };
  const hasty = await folder.contest([startingIn(99_000), "one"], settings);
  expect(hasty.firstForfeits[0].reason).toBe("could not start: it was not ready after 200 ms");
});

test("a stall of the host counts as one tick", () => {
  const times = [0, 12, 3012, 3020];
  const now = vi.spyOn(performance, "now").mockImplementation(() => times.shift());
  const stopwatch = new Stopwatch(10);
  const readings = [stopwatch.read(), stopwatch.read(), stopwatch.read()];
  now.mockRestore();
  expect(readings).toEqual([12, 22, 30]);
});

test("an executable may play one game and leave, and its children end with it", async ({
  folder,
}) => {
  const bot = folder.write(
    "once",
    `#!/bin/sh
    sleep 999 & echo $! >> children
    while read -r line; do case $line in *'"turn"'*) echo three ;; *'"end"'*) exit ;; esac; done`,
    0o755,
  );
  expect((await folder.contest([bot, "one"], { games: 3 })).row("once").wins).toBe(3);
  const children = folder.text("children").trim().split("\n");
  expect(children).toHaveLength(3);
  await expect.poll(() => children.every(isGone), PATIENTLY).toBe(true);
});

test("a bot with two seats has a process for each, and gets long lines whole", async ({
  folder,
  skip,
}) => {
  need({ skip }, "python3");
  const source = numbers({ seats: 3 }).replace(
    "({ said }),\n",
    '({ said, pad: "é".repeat(1e5) }),\n',
  );
  const turn = `print(os.getpid(), len(message["view"]["pad"]), file=sys.stderr); ${SAY}`;
  let output = "";
  const { firstForfeits } = await folder.contest([folder.write("bot.py", python(turn)), "one"], {
    game: folder.write("three.cjs", source),
    onOutput: (_, text) => {
      output += text;
    },
  });
  expect(firstForfeits).toEqual([]);
  expect(output).toMatch(/^(\d+ 100000\n){6}$/);
  expect(new Set(output.trim().split("\n")).size).toBe(2);
});

test("a bot's output is kept up to a limit, and its end with a forfeit", async ({
  folder,
  skip,
}) => {
  need({ skip }, "python3");
  const bot = folder.write("bot.py", python('print("x" * 1500000, file=sys.stderr); 1 / 0'));
  const { played } = await folder.contest([bot, "one"], { report: folder.at("out") });
  expect(folder.text("out/output/1-bot.txt").slice(999_999)).toMatch(
    /^x\n.*rest is left out\.\)\n$/,
  );
  expect(played[1].forfeits[0].output).toMatch(/^x{3000,4000}\nTraceback.*division by zero\n$/s);
});

test("the starter bots play, also from a jar and in the sandbox", async ({ folder, skip }) => {
  need({ skip }, "python3", "javac", "jar", "bwrap");
  // Java's optimising compiler would take half of the time.
  vi.stubEnv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:+UseSerialGC");
  onTestFinished(() => void vi.unstubAllEnvs());
  const copy = (name, to) => folder.write(to, readFileSync(example(`bots/${name}`)));
  const bots = [copy("starter.py", "ann/bot.py"), copy("Starter.java", "bob/Starter.java")];
  const jar = folder.write("cat/cat.jar", "");
  execFileSync("javac", ["-d", folder.at("classes"), bots[1]], { stdio: "pipe" });
  execFileSync("jar", ["cfe", jar, "Starter", "-C", folder.at("classes"), "."], { stdio: "pipe" });
  const settings = { game: folder.ours("battleship"), seed: "s".repeat(32), games: 1 };
  const [script, source] = bots;
  const free = await folder.contest([script, jar], settings);
  const confined = await folder.contest([script, jar, source], { ...settings, trust: false });
  expect(confined.played.map(({ outcome }) => outcome.reason)).toEqual(["sunk", "sunk", "sunk"]);
  expect(free.played).toEqual(confined.played.slice(0, 1));
});

test("a wrapper takes the place of bubblewrap", async ({ folder }) => {
  const wrap = folder.write("wrap", '#!/bin/sh\necho "$PWD" > wrapped\nexec "$@"', 0o755);
  const bot = folder.write("ann/bot.mjs", 'export default () => ({ choose: () => "three" });');
  expect((await folder.contest([bot, "one"], { wrap, trust: false })).row("bot").wins).toBe(2);
  expect(folder.text("ann/wrapped")).toBe(`${realpathSync(folder.at("ann"))}\n`);
});

test("a module runs in its own folder", async ({ folder }) => {
  folder.write("ann/move.txt", "three");
  const source = `import { readFileSync } from "node:fs";
    export default () => ({ choose: () => readFileSync("move.txt", "utf8") });`;
  const { row } = await folder.contest([folder.write("ann/bot.mjs", source), "one"]);
  expect(row("bot").wins).toBe(2);
});

test("an executable script plays, however its first line is written", async ({ folder, skip }) => {
  need({ skip }, "python3");
  const lines = {
    "crlf.py": "#!/usr/bin/env python3\r\n",
    "no-extension": "#!/usr/bin/env python3\r\n",
    "byte-order-mark": "\ufeff#! /usr/bin/env -S python3 -B\r\n",
    "usual-but-not-installed.py": "#!/usr/bin/env python3.99\n",
  };
  const bots = Object.entries(lines).map(([name, line]) =>
    folder.write(name, line + python(SAY).replaceAll("\n", "\r\n"), 0o755),
  );
  const { standings } = await folder.contest([...bots, "one"]);
  expect(standings.map(({ wins }) => wins)).toEqual([2, 2, 2, 2, 0]);
});

test("a script whose venv is missing does not run under another Python", async ({ folder }) => {
  const bot = folder.write("bot.py", `#!/gone/venv/bin/python\n${python(SAY)}`, 0o755);
  await expect(folder.contest([bot, "one"])).rejects.toThrow("names /gone/venv/bin/python");
});

test("the manual has the starter as it is tested", () => {
  const read = (path) => readFileSync(example(path), "utf8");
  expect(read("../docs/contest.md")).toContain(read("bots/starter.py"));
});

test("a bot takes a seat at a host, through a takeback and a fault", async ({ folder, skip }) => {
  need({ skip }, "python3");
  const turn = 'print("?" if os.path.exists("sulk") else message["legalActions"][0], flush=True)';
  const top = 'sys.stdin = (print(json.loads(l)["type"], file=sys.stderr) or l for l in sys.stdin)';
  const output = [];
  const bot = await startBot(moonchessGame, {}, folder.write("bot.py", python(turn, top)), {
    trust: true,
    startTime: 100_000,
    onOutput: (_, text) => output.push(text),
  });
  const setup = { bots: ["bot", null] };
  const host = new Host(moonchessGame, setup, { think: bot.think, isPaused: true });
  await host.advance();
  host.undo(0);
  const sulk = folder.write("sulk", "");
  await expect(host.advance()).rejects.toThrow(
    /bot\.py answered illegally: .*"\?".* standard error/,
  );
  rmSync(sulk);
  host.retry();
  await host.advance();
  await host.connect(1).resign();
  bot.end(host.connect(0).observation);
  await bot.close();
  expect(host.record().steps).toHaveLength(1);
  expect(output.join("")).toBe(`${"start\nturn\n".repeat(3)}end\n`);
  const bad = folder.write("bad.py", "def");
  await expect(startBot(moonchessGame, {}, bad, { trust: true })).rejects.toThrow(
    /^Cannot load .*bad\.py: it exited with status 1: SyntaxError/,
  );
});
