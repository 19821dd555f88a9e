import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { expect } from "vitest";
import { recordOf, test } from "../testing/command.fixture";
import { battle } from "../testing/games.fixture";

const GOLDEN = readFileSync(new URL("fixtures/scores-format-1.json", import.meta.url), "utf8");
const GAME = "battleship --p1 human";
const score = (name, shots) => ({
  name,
  shots,
  preset: "standard",
  mode: "turns",
  gameId: expect.any(String),
});

test("a file of format 1 is ranked by table, and wide names stay aligned", async ({ games }) => {
  games.write("scores.json", GOLDEN);
  expect((await games.run("scores")).stdout.split("\n")).toEqual([
    "Standard, turns",
    "#  Name      Shots",
    "1  山田太郎     15",
    "2  Bo           52",
    "3  Cy           52",
    "",
    "Classic, salvo",
    "#  Name  Shots",
    "1  Zoë      44",
    "",
  ]);
  const { scores } = await games.json("scores");
  expect(scores.map(({ name }) => name)).toEqual(["山田太郎", "Bo", "Cy", "Zoë"]);
});

test("a win joins the scores of format 1, behind an equal earlier one", async ({ games }) => {
  games.write("scores.json", GOLDEN);
  const { stdout } = await games.run(GAME, [...battle(), "x".repeat(41), "Ada"]);
  expect(stdout).toContain("A name has at most 40 characters.");
  expect(stdout).toContain("Ada won in 15 shots: place 2.");
  const scores = [...JSON.parse(GOLDEN).scores, score("Ada", 15)];
  expect(games.read("scores.json")).toEqual({ format: 2, scores });
});

test("a win with a chosen seed or a hint is marked, and a seed is ranked once", async ({
  games,
}) => {
  await games.run(`${GAME} --seed 1`, [...battle(1), "Ada"]);
  const again = await games.run(`${GAME} --seed 1`, [...battle(), "Ada"]);
  expect(again.stdout).toContain("ranked already");
  await games.run(GAME, [...battle(2).toSpliced(-1, 0, "hint"), "Bo"]);
  // The loser's hint is no help to the winner.
  await games.run(GAME, [...battle(3).toSpliced(-2, 0, "hint"), "Cy"]);
  expect((await games.run("scores")).stdout.split("\n").slice(2)).toEqual([
    "1  Ada      16  with a chosen seed",
    "2  Bo       17  with hints",
    "3  Cy       18",
    "",
  ]);
});

test("a win from a save, which shows both fleets, is not ranked", async ({ games }) => {
  const steps = battle().map((action) => [action]);
  games.write("game.json", recordOf("battleship", {}, steps.slice(0, 10)));
  const { stdout } = await games.run("resume game.json", [...battle().slice(10), "Ada"]);
  expect(stdout).toMatch(/Player 1 wins.*does not enter the high scores/s);
  expect(existsSync(games.at("scores.json"))).toBe(false);
});

test("a winner who gives no name keeps the score", async ({ games }) => {
  expect((await games.run(GAME, battle(1))).status).toBe(0);
  await games.run(GAME, [...battle(2), "H7", "H8"]);
  await games.run(GAME, [...battle(3), "quit"]);
  const { child, printed, ended } = games.start(GAME);
  child.stdin.write(`${battle(4).join("\n")}\n`);
  await printed("Your name");
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  const scores = [16, 17, 18, 19].map((shots) => score("Player 1", shots));
  expect(games.read("scores.json").scores).toEqual(scores);
});

test("a resignation, a bot's win and a finished save score nothing", async ({ games }) => {
  await games.run(GAME, ["auto", "auto", "resign"]);
  await games.run("battleship --p1 hard --p2 easy");
  const steps = battle().map((action) => [action]);
  const { stdout } = await games.run([
    "resume",
    games.write("won.json", recordOf("battleship", {}, steps)),
  ]);
  expect(stdout).toContain("Player 1 wins");
  expect(existsSync(games.at("scores.json"))).toBe(false);
});

test("games that finish at once all keep their score", async ({ games }) => {
  const names = ["Ada", "Bo", "Cy"];
  const runs = names.map(() => games.start(GAME));
  for (const { child } of runs) child.stdin.write(`${battle().join("\n")}\n`);
  await Promise.all(runs.map(({ printed }) => printed("Your name")));
  // With the lock held, they all meet at it, however the machine schedules them.
  const lock = games.at("scores.json.lock");
  mkdirSync(lock);
  const holding = setInterval(() => utimesSync(lock, new Date(), new Date()), 100);
  for (const [index, { child }] of runs.entries()) child.stdin.end(names[index]);
  await Promise.all(runs.map(({ printed }, index) => printed(`: ${names[index]}`)));
  clearInterval(holding);
  rmSync(lock, { recursive: true, force: true });
  await Promise.all(runs.map(({ ended }) => ended));
  const { scores } = games.read("scores.json");
  expect(scores.map(({ name }) => name).sort()).toEqual(names);
});

test.for([
  ["the past", 0],
  ["the future", 4e9],
])(
  "a killed writer's lock from %s is taken over, and its file removed",
  async ([, time], { games }) => {
    mkdirSync(games.at("scores.json.lock"));
    utimesSync(games.at("scores.json.lock"), time, time);
    games.write(".scores.json.writing", '{"form');
    await games.run(GAME, [...battle(), "Ada"]);
    expect(games.read("scores.json").scores).toEqual([score("Ada", 15)]);
    expect(readdirSync(games.path)).toEqual(["scores.json"]);
  },
);

test.for([
  ["cut off", GOLDEN.slice(0, 90)],
  ["empty", ""],
  ["newer", '{"format":3,"tables":[]}'],
  ["shots must be", GOLDEN.replace("52", "-1")],
])("a file is kept, and the player told: %s", async ([cause, content], { games }) => {
  games.write("scores.json", content);
  const listed = await games.run("scores");
  const played = await games.run(GAME, [...battle(), "Ada"]);
  for (const { stderr } of [listed, played]) {
    expect(stderr).toMatch(new RegExp(`^.*scores\\.json.*${cause}.*kept as it is.*\n$`));
  }
  expect(played.stderr).toContain("The score of 15 shots is not saved.");
  expect([listed.status, played.status]).toEqual([1, 0]);
  expect(games.text("scores.json")).toBe(content);
});

test("the high scores fit the smallest window that the game does", async ({ games }) => {
  const terminal = games.open("battleship", { columns: 24, rows: 13 });
  await terminal.sees("High scores");
  terminal.enter("high scores");
  await terminal.sees(/No high scores yet/);
  games.write("scores.json", GOLDEN);
  terminal.enter("", "high scores");
  await terminal.sees("Zoë");
});

test("a name is shown as text", async ({ games }) => {
  games.write("scores.json", {
    format: 1,
    scores: [{ ...score("\x1b[2J\nZoë\u202e\x9b", 20), gameId: undefined }],
  });
  expect((await games.run("scores")).stdout).toContain("\\u001b[2J\\nZoë\\u202e\\u009b");
  expect((await games.run("scores --ascii")).stdout).toContain("\\nZoe\\u202e");
});

test.runIf(process.platform === "linux")(
  "without GAMES_HOME, scores go to the platform's data folder",
  async ({ games }) => {
    await games.run(GAME, battle(), { GAMES_HOME: "", XDG_DATA_HOME: games.at("data") });
    expect(games.read("data/games/scores.json").scores).toHaveLength(1);
  },
);
