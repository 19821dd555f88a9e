import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { afterEach, expect, onTestFinished, vi } from "vitest";
import { need, numbers, python, test } from "../contest.fixture";
import { Mounts } from "./mounts";

const SAY = 'print("three", flush=True)';
const FIRST = "export default () => ({ choose: (turn) => turn.legalActions()[0] });";

afterEach(() => void vi.unstubAllEnvs());

/** A Python bot that tells which of the expressions it can work out to something. */
const tries = (attempts) =>
  python(
    SAY,
    `import glob, socket
def can(work):
    try: return bool(eval(work))
    except OSError: return False
print(json.dumps([name for name, work in ${JSON.stringify(attempts)}.items() if can(work)]), file=sys.stderr)`,
  );
const reads = (...paths) =>
  Object.fromEntries(paths.map((path) => [path, `open("${path}").read()`]));

async function reach(folder, bots, settings = {}) {
  let output = "";
  const onOutput = (_, text) => {
    output += text;
  };
  const { firstForfeits } = await folder.contest(bots, { trust: false, onOutput, ...settings });
  expect(firstForfeits).toEqual([]);
  return JSON.parse(output);
}

test("a bot has no network, and nothing of the organiser's or a rival's", async ({
  folder,
  skip,
}) => {
  need({ skip }, "python3", "bwrap");
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  vi.stubEnv("ORGANISERS_KEY", "hush");
  folder.write("ann/own.txt", "mine");
  symlinkSync(folder.at("bob"), folder.at("ann/link"));
  const attempts = {
    ...reads("own.txt", "../bob/bot.mjs", "link/bot.mjs"),
    seed: 'glob.glob("../out*/contest.json")',
    write: 'open("../bob/new.txt", "w")',
    environment:
      'any(b"hush" in open(f, "rb").read() for f in ["/proc/self/environ", *glob.glob("/proc/[12]/environ")])',
    organiser: `open("/proc/${process.pid}/cmdline")`,
    network: `socket.create_connection(("127.0.0.1", ${server.address().port}))`,
    scratch: 'open("/tmp/notes" if os.environ["HOME"] == "/tmp" else "notes", "w")',
  };
  const bots = [folder.write("ann/bot.py", tries(attempts)), folder.write("bob/bot.mjs", FIRST)];
  expect(await reach(folder, bots, { report: folder.at("out") })).toEqual(["own.txt", "scratch"]);
  expect(existsSync(folder.at("bob/new.txt"))).toBe(false);
  const trusted = await reach(folder, bots, { report: folder.at("out2"), trust: true });
  expect(trusted).toEqual(Object.keys(attempts));
});

test.for(["results", "."])(
  "in a shared folder it sees only its own, with the report in %s",
  async (report, { folder, skip }) => {
    need({ skip }, "python3", "bwrap");
    const own = ["helper.py", "data/book.txt"];
    const others = [
      ".env",
      ".git/config",
      "run.log",
      "rival.txt",
      "old/games.jsonl",
      "cat/notes.txt",
    ];
    for (const name of [...own, ...others]) folder.write(name, "text");
    folder.write("tactics.mjs", FIRST);
    const unseen = [...others, "rival.mjs", "tactics.mjs", "numbers.cjs", `${report}/contest.json`];
    const bots = [
      folder.write("bot.py", tries(reads(...own, ...unseen))),
      folder.write("rival.mjs", 'export { default } from "./tactics.mjs";'),
      folder.write("cat/cat.mjs", FIRST),
    ];
    expect(await reach(folder, bots, { report: folder.at(report) })).toEqual(own);
  },
);

/** Each file that the bot can find by looking around, and not by knowing its name. */
const LOOKS_AROUND = `import glob
print(json.dumps(sorted(glob.glob("*.py") + glob.glob("*.bin"))), file=sys.stderr)`;

test("in a shared folder, what only a rival's code names is the rival's", async ({
  folder,
  skip,
}) => {
  need({ skip }, "python3", "bwrap");
  folder.write("tactics.py", 'import openings\nopen("net-2.bin")');
  for (const name of ["openings.py", "net-2.bin", "common.py", "mine.py", "spare.bin"])
    folder.write(name, "# text");
  const bots = [
    folder.write("bot.py", python(SAY, `import common, mine # and rival\n${LOOKS_AROUND}`)),
    folder.write("rival.py", python(SAY, "import common, tactics")),
  ];
  expect(await reach(folder, bots)).toEqual(["bot.py", "common.py", "mine.py", "spare.bin"]);
});

test("in the home folder it finds no code that it does not name", async ({ folder, skip }) => {
  need({ skip }, "python3", "bwrap");
  vi.stubEnv("HOME", folder.at("home"));
  folder.write("home/helper.py", "import deeper");
  for (const name of ["deeper.py", "passwords.py"]) folder.write(`home/${name}`, "# text");
  const bot = folder.write("home/bot.py", python(SAY, `import helper\n${LOOKS_AROUND}`));
  expect(await reach(folder, [bot, "one"])).toEqual(["bot.py", "deeper.py", "helper.py"]);
});

test("in the home folder it sees only code of its own kind", async ({ folder, skip }) => {
  need({ skip }, "python3", "bwrap");
  vi.stubEnv("HOME", folder.at("home"));
  const files = ["helper.py", ".ssh/key", "taxes.txt", "work/plan.py"];
  for (const name of files) folder.write(`home/${name}`, "text");
  const bot = folder.write("home/bot.py", tries(reads(...files)));
  expect(await reach(folder, [bot, "one"])).toEqual(["helper.py"]);
});

test("on resuming, all that it could see must be as it was, and it sees no more", async ({
  folder,
  skip,
}) => {
  need({ skip }, "python3", "bwrap");
  folder.write("book.txt", "one");
  const bots = [folder.write("bot.py", tries(reads("book.txt", "printed.txt"))), "one"];
  const stop = new AbortController();
  const report = folder.at("out");
  await reach(folder, bots, { report, signal: stop.signal, onGame: () => stop.abort() });
  folder.write("printed.txt", "the seed");
  folder.write("book.txt", "two");
  await expect(reach(folder, bots, { report, resume: true })).rejects.toThrow(
    "book.txt, which bot",
  );
  folder.write("book.txt", "one");
  await expect(reach(folder, bots, { report, resume: true, trust: true })).rejects.toThrow(
    "began with confined true",
  );
  expect(await reach(folder, bots, { report, resume: true })).toEqual(["book.txt"]);
});

test.for([
  ["its own folder", "ann/.venv", "--symlinks"],
  ["another folder", "venvs/ann", "--copies"],
])(
  "a script runs under the venv that it names, in %s",
  async ([, venv, kind], { folder, skip }) => {
    need({ skip }, "python3", "bwrap");
    execFileSync("python3", ["-m", "venv", "--without-pip", kind, folder.at(venv)]);
    const [version] = readdirSync(folder.at(`${venv}/lib`));
    folder.write(`${venv}/lib/${version}/site-packages/tactics.py`, "");
    const source = `#!${folder.at(venv)}/bin/python\r\n${python(SAY, "import tactics")}`;
    const bots = [folder.write("ann/bot.py", source, 0o755), "one"];
    for (const trust of [false, true]) {
      expect((await folder.contest(bots, { trust })).row("bot").wins).toBe(2);
    }
  },
);

test("a bot cannot name a rival's program as its interpreter", async ({ folder, skip }) => {
  need({ skip }, "bwrap");
  const tool = folder.write("bob/bin/tool", "#!/bin/sh", 0o755);
  const bots = [folder.write("ann/bot", `#!${tool}`, 0o755), folder.write("bob/bot.mjs", FIRST)];
  await expect(folder.contest(bots, { trust: false })).rejects.toThrow("among another's files");
});

test("a module may import packages, its own files and the rules, and nothing else", async ({
  folder,
  skip,
}) => {
  need({ skip }, "bwrap");
  folder.write("node_modules/tactics/index.js", 'exports.best = "three";');
  folder.write("ann/lib/move.ts", 'export { best } from "tactics";');
  const game = folder.write("game.cjs", numbers());
  const source = `import "../game.cjs"; import "@games/table"; import { best } from "./lib/move";
    export default () => ({ choose: (): string => best });`;
  const run = (bot) => folder.contest([bot, "one"], { game, trust: false });
  expect((await run(folder.write("ann/bot.ts", source))).row("bot").wins).toBe(2);
  folder.write("keys.json", "{}");
  const nosy = folder.write("bob/bot.ts", `import "../keys.json"; ${FIRST}`);
  await expect(run(nosy)).rejects.toThrow(/imports .*keys.json, and only a trusted bot/);
});

test("a confined bot that is killed, or writes, is told why it forfeits", async ({
  folder,
  skip,
}) => {
  need({ skip }, "python3", "bwrap");
  const turn = 'open("notes.txt", "w") if message["step"] else os.kill(os.getpid(), 11)';
  const bots = [folder.write("ann/bot.py", python(turn)), "one"];
  const [killed, barred] = (await folder.contest(bots, { trust: false })).firstForfeits;
  expect(killed.reason).toBe("was ended by SIGSEGV");
  expect(barred.reason).toMatch(/Read-only.* can write only in \/tmp/);
});

test("what is hidden inside a folder that is shown is covered", ({ folder }) => {
  const [rival, own] = [folder.write("rival.py", ""), folder.write("bots/own.py", "")];
  const bots = folder.at("bots");
  const mounts = new Mounts();
  for (const path of [own, folder.path]) mounts.show(path);
  for (const path of [rival, bots, "/elsewhere"]) mounts.hide(path);
  expect(mounts.toArguments()).toEqual([
    ...["--ro-bind-try", folder.path, folder.path, "--tmpfs", bots, "--ro-bind-try", own, own],
    ...["--ro-bind", "/dev/null", rival, "--remount-ro", bots],
  ]);
});

test("without bubblewrap, only trusted bots and the game's own play", async ({ folder }) => {
  vi.stubEnv("PATH", folder.path);
  const bots = [folder.write("a.mjs", FIRST), "one"];
  await expect(folder.contest(bots, { trust: false })).rejects.toMatchObject({ path: "trust" });
  expect((await folder.contest(bots)).games).toBe(2);
  expect((await folder.contest(["one", "two"], { trust: false })).games).toBe(2);
});
