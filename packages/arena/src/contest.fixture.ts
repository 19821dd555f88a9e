// Contests in a folder of each test's own. The threads and the processes run the built package.
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base } from "vitest";
import { runContest } from "./index";

const PACKAGES = fileURLToPath(new URL("../..", import.meta.url));
export const example = (name) =>
  fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));

export const findProgram = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

// A version manager's python3 is a script, which takes many times as long to start as Python does.
if (findProgram("python3")) {
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"]);
  process.env.PATH = [dirname(String(python)), process.env.PATH].join(delimiter);
}

/** Skips a test on a machine without the programs, but never in CI. */
export function need({ skip }, ...programs) {
  const missing = programs.filter((program) => !findProgram(program));
  if (missing.length > 0 && !process.env.REQUIRE_BROWSER) skip(`needs ${missing.join(" and ")}`);
}

/** A game in which each seat in turn names a number, twice. As CommonJS, it needs no compiling. */
export const numbers = ({ seats = 2, outcome = "", definition = "" } = {}) => `
const { defineRuleset } = require("@games/core");
const rules = defineRuleset({
  id: "numbers",
  seats: ${seats},
  options: (input) => ({ secret: input.fields(["secret"]).secret.text(0, 99, "") }),
  setup: (_, rng) => ({ said: [], luck: rng.int(1000) }),
  active: ({ said }) => said.length % ${seats},
  legalActions: () => ["one", "two", "three"],
  *step({ said }, [action]) {
    yield { type: "whispered", seat: said.length % ${seats} };
    yield { type: "said", action };
    said.push(["one", "two", "three"].indexOf(action) + 1);
  },
  eventFor: (event, seat) => (event.type === "whispered" && event.seat !== seat ? null : event),
  outcome({ said, luck }) {
    if (said.length < ${2 * seats}) return null;
    const sums = said.slice(${seats}).map((number, seat) => number + said[seat]);
    const best = sums.indexOf(Math.max(...sums));
    const winner = best === sums.lastIndexOf(sums[best]) ? best : null;
    return { winner, reason: "sum", ${outcome} };
  },
  view: ({ said }) => ({ said }),
});
const always = (action) => () => ({ choose: () => action });
module.exports = { rules, bots: { one: always("one"), two: always("two"), three: always("three") }, ${definition} };`;

/** A Python bot that runs `turn` at each turn, and `top` before it reads. */
export const python = (turn, top = "") => `import json, os, subprocess, sys, time
${top}
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn": ${turn}
`;

class Folder {
  project = mkdtempSync(join(tmpdir(), "games-arena-test-"));
  path = join(this.project, "contest");

  /** With our packages installed. Imported by their paths, each contest would compile them. */
  constructor() {
    for (const name of ["contest", "node_modules"]) mkdirSync(join(this.project, name));
    symlinkSync(PACKAGES, join(this.project, "node_modules/@games"));
  }

  /** The module of one of our games. */
  ours(name) {
    return this.write(`${name}.cjs`, `module.exports = require("@games/${name}");`);
  }

  at(name) {
    return join(this.path, name);
  }

  write(name, text, mode?) {
    mkdirSync(dirname(this.at(name)), { recursive: true });
    writeFileSync(this.at(name), text, { mode });
    return this.at(name);
  }

  text(name) {
    return readFileSync(this.at(name), "utf8");
  }

  /** By default, of `numbers`, between trusted bots, with so much time that a busy machine makes no forfeit. */
  async contest(bots, settings = {}) {
    const played = [];
    const results = await runContest({
      game: settings.game ?? this.write("numbers.cjs", numbers()),
      bots,
      trust: true,
      games: 2,
      workers: 1,
      moveTime: 60_000,
      startTime: 100_000,
      onGame: (game, record) => played.push({ ...game, record }),
      ...settings,
    });
    const row = (name) => results.standings.find((standing) => standing.name === name);
    return { ...results, played, row };
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads what a fixture needs from this pattern.
  folder: async ({}, use) => {
    const folder = new Folder();
    await use(folder);
    rmSync(folder.project, { recursive: true, force: true });
  },
});

/** The table without its times, which differ from run to run. */
export const counts = ({ standings }) => standings.map(({ millisecondsPerMove: _, ...row }) => row);

/** A process that has ended, whether or not its parent has noticed. */
export function isGone(pid) {
  try {
    return /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return true;
  }
}
