import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect } from "vitest";
import { recordOf, test } from "../testing/command.fixture";
import { battle, REPETITION } from "../testing/games.fixture";

const RECORD = recordOf("moonchess", {}, [["a2b3"]]);
const TWO_PEOPLE = "moonchess --p1 human";

function expectRefusal({ status, stdout, stderr }, name, cause) {
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr).toContain(name);
  expect(stderr).toContain(cause);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
}

describe("a bad file is named with its cause, and left alone", () => {
  test.for([
    ["is empty", ""],
    ["is cut off", JSON.stringify(RECORD).slice(0, -4)],
    ["is not text", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0xff)],
    ["is nested more than", "[".repeat(100_000)],
    ["is not valid JSON at line 2", '{\n"home": {} "away": {}}'],
  ])("%s", async ([cause, content], { games }) => {
    games.write("bad.json", content);
    for (const command of ["resume", "replay", "quidditch --teams"]) {
      expectRefusal(await games.run(`${command} bad.json`), "bad.json", cause);
    }
    expect(readFileSync(games.at("bad.json"))).toEqual(Buffer.from(content));
  });

  test("missing, a folder or oversized", async ({ games }) => {
    mkdirSync(games.at("folder"));
    truncateSync(games.at(games.write("huge.json", "")), 16 * 2 ** 20 + 1);
    const causes = { "gone.json": "no such file", folder: "is a folder", "huge.json": "16 MB" };
    for (const [name, cause] of Object.entries(causes)) {
      expectRefusal(await games.run(["resume", name]), name, cause);
      expectRefusal(await games.run(["quidditch", "--teams", name]), name, cause);
    }
    expect(readdirSync(games.path).sort()).toEqual(["folder", "huge.json"]);
  });

  test.for([
    ["not a saved game", { home: {} }],
    ["format is 4, newer", { ...RECORD, format: 4 }],
    ["rules version is 99, newer", { ...RECORD, version: 99 }],
    ['"go"', { ...RECORD, game: "go" }],
    ["Bad step 2", { ...RECORD, steps: [["a2b3"], ["a2b3"]] }],
  ])("a record: %s", async ([cause, record], { games }) => {
    expectRefusal(await games.run(["resume", games.write("bad.json", record)]), "bad.json", cause);
    expectRefusal(await games.run("quidditch --save bad.json"), "bad.json", "Will not save over");
    expect(games.read("bad.json")).toEqual(record);
  });

  test("a roster", async ({ games }) => {
    games.write("teams.json", { home: { keeper: { chance: 70 } } });
    const result = await games.run("quidditch --teams teams.json");
    expectRefusal(result, "teams.json", "home.keeper.chance");
  });
});

test.for([
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["UTF-16 and CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
])("files with %s, spaces and accents open as clean ones", async ([, encode], { games }) => {
  const save = (name, value) => games.write(name, encode(JSON.stringify(value, null, 2)));
  const resumed = await games.json(["resume", save("partie d'été.json", RECORD)], ["resign"]);
  expect(resumed.outcome).toEqual({ winner: 0, reason: "resigned" });
  const teams = save("mes équipes.json", { home: { name: "Élans" } });
  expect((await games.json(["quidditch", "--teams", teams])).record.options.home.name).toBe(
    "Élans",
  );
});

describe("--save", () => {
  test("refuses a path before the game starts", async ({ games }) => {
    mkdirSync(games.at("folder"));
    games.write("notes.txt", "my notes");
    const causes = {
      "no/such.json": "no such file or directory",
      folder: "it is a folder",
      "notes.txt/game.json": "not a directory",
      "notes.txt": "something other than a saved game",
    };
    for (const [path, cause] of Object.entries(causes)) {
      expectRefusal(await games.run(`${TWO_PEOPLE} --save ${path}`, ["a2b3"]), path, cause);
    }
    expect(games.text("notes.txt")).toBe("my notes");
  });

  test("holds every move when the process is killed, through a link too", async ({ games }) => {
    symlinkSync(games.write("real.json", ""), games.at("link.json"));
    const { child, printed, ended } = games.start(`${TWO_PEOPLE} --save link.json`);
    child.stdin.write("a1b1\na5b5\n");
    await printed("2. P2 Sun a5b5");
    child.kill("SIGKILL");
    await ended;
    expect(games.read("real.json").steps).toEqual([["a1b1"], ["a5b5"]]);
    expect(readdirSync(games.path).sort()).toEqual(["link.json", "real.json"]);
  });

  test("never shows a reader half a file", async ({ games }) => {
    games.write("game.json", recordOf("battleship", {}));
    let isOver = false;
    // In a process of its own, or the reader could never run during a write.
    const game = games.start("resume game.json --p1 easy --p2 easy").ended.then(() => {
      isOver = true;
    });
    const lengths = [];
    while (!isOver) {
      lengths.push(games.read("game.json").steps.length);
      await setTimeout(1);
    }
    await game;
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    expect(games.read("game.json").steps.length).toBeGreaterThan(30);
  });

  test("that fails later warns once, lets the game go on, and tries again", async ({ games }) => {
    mkdirSync(games.at("disk"));
    const { child, printed, ended } = games.start(`${TWO_PEOPLE} --save disk/game.json`);
    await printed("your move:");
    rmSync(games.at("disk"), { recursive: true });
    child.stdin.write("a1b1\na5b5\n");
    await printed("2. P2");
    mkdirSync(games.at("disk"));
    child.stdin.end("quit\n");
    const stderr = "Cannot write disk/game.json: no such file or directory.\n";
    expect(await ended).toMatchObject({ status: 0, stderr });
    expect(games.read("disk/game.json").steps).toHaveLength(2);
  });
});

describe("a full disk leaves the old file whole", () => {
  test("of a save", async ({ games }) => {
    const record = recordOf("catch", {}, Array(600).fill(["none", "none"]));
    const { status, stderr } = games.runWithRoomFor(4096, [
      "resume",
      games.write("a.json", record),
    ]);
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: "Cannot write a.json: file too large.\n",
    });
    expect([games.read("a.json"), readdirSync(games.path)]).toEqual([record, ["a.json"]]);
  });

  test("of the high scores", async ({ games }) => {
    const score = { name: "Bo", shots: 50, preset: "classic", mode: "turns" };
    const scores = { format: 1, scores: Array(90).fill(score) };
    games.write("scores.json", scores);
    const { stderr } = games.runWithRoomFor(4096, "battleship --p1 human", battle());
    expect(stderr).toMatch(/^The score of 15 shots is not saved.*file too large/);
    expect([games.read("scores.json"), readdirSync(games.path)]).toEqual([scores, ["scores.json"]]);
  });
});

test("a save follows a link to a file that is not there yet, and keeps a file's mode", async ({
  games,
}) => {
  symlinkSync("real.json", games.at("link.json"));
  await games.run(`${TWO_PEOPLE} --save link.json`, ["a2b3", "quit"]);
  chmodSync(games.at("real.json"), 0o600);
  await games.run("resume link.json", ["a4b5", "quit"]);
  expect(games.read("real.json").steps).toEqual([["a2b3"], ["a4b5"]]);
  expect(statSync(games.at("real.json")).mode & 0o777).toBe(0o600);
});

test("moves in UTF-16 without a mark get a plain refusal", async ({ games }) => {
  const { stderr } = await games.json("moonchess", Buffer.from("a2b3", "utf16le"));
  expect(stderr).toMatch(/^That is not text in UTF-8, or UTF-16 with a byte-order mark\.\n/);
});

describe("resume", () => {
  test("twice on one file loses the moves of neither", async ({ games }) => {
    const slower = games.start(["resume", games.write("game.json", RECORD)]);
    await slower.printed("your move:");
    await games.run("resume game.json", ["a4b5", "quit"]);
    slower.child.stdin.end("e4d3\nquit\n");
    const { stdout, stderr } = await slower.ended;
    expect(stderr).toBe(
      "Another game has changed game.json, so this one is saved in game-2.json.\n",
    );
    expect(stdout).toContain("Go on with: games resume game-2.json\n");
    expect(games.read("game.json").steps).toEqual([["a2b3"], ["a4b5"]]);
    expect(games.read("game-2.json").steps).toEqual([["a2b3"], ["e4d3"]]);
  });

  test("goes on as an unbroken game would, and saves back", async ({ games }) => {
    const shots = battle().slice(10, 30);
    const start = "battleship --p2 hard --seed 5";
    const whole = await games.json(start, ["auto", ...shots, "quit"]);
    const cut = await games.run(
      [...start.split(" "), "--save", "my game.json"],
      ["auto", ...shots.slice(0, 9)],
    );
    expect(cut.stderr).toContain("Go on with: games resume 'my game.json' --p2 hard\n");
    expect(cut.status).toBe(1);
    await games.run(["resume", "my game.json", "--p2", "hard"], [...shots.slice(9), "quit"]);
    expect(games.read("my game.json")).toEqual(whole.record);
  });

  test.for([
    "battleship --p1 hard --p2 normal",
    "catch --p1 normal --p2 easy --no-glide --hidden 10",
    "moonchess --p1 normal --p2 easy",
    "quidditch",
  ])("and replay agree with: %s", async (args, { games }) => {
    const { outcome, record } = await games.json(`${args} --seed 1 --save game.json`);
    expect(await games.json("replay game.json")).toMatchObject({ outcome, record });
    const cut = { ...record, steps: record.steps.slice(0, 5) };
    const seats = args.match(/--p\d \w+/g)?.join(" ") ?? "";
    await games.run(`resume ${games.write("cut.json", cut)} ${seats} --save rest.json`);
    expect([games.read("cut.json"), games.read("rest.json")]).toEqual([cut, record]);
  });

  test("can take back a move from before the save", async ({ games }) => {
    games.write("game.json", RECORD);
    const { record } = await games.json("resume game.json", ["undo", ...REPETITION]);
    expect(record.steps.flat()).toEqual(REPETITION);
  });
});
