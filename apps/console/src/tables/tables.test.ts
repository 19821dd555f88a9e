import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { expect } from "vitest";
import { test } from "../testing/command.fixture";

const solve = (games, flags) => games.start(`tables ${flags}`, { GAMES_TABLES: games.at("t") });
const contents = (games) =>
  readdirSync(games.at("t/moonchess")).map((name) => [
    name,
    readFileSync(games.at(`t/moonchess/${name}`), "base64"),
  ]);

let solved = null;

/** Puts the tables of four pieces in the folder. They are solved once, for all the tests. */
async function withTables(games) {
  solved ??= solve(games, "--pieces 4 --workers 1").ended.then(({ stdout }) => ({
    stdout,
    whole: contents(games),
  }));
  const { stdout, whole } = await solved;
  mkdirSync(games.at("t/moonchess"), { recursive: true });
  for (const [name, text] of whole) games.write(`t/moonchess/${name}`, Buffer.from(text, "base64"));
  return { stdout, whole };
}

test("threads write what one does, and a run goes on from what a killed one left", async ({
  games,
}) => {
  const { stdout, whole } = await withTables(games);
  expect(stdout).toMatch(
    /lacks 15 of 15 tables. They take about \d+ MB of disk, and \d+ MB of memory/,
  );
  for (const name of ["KSM-K", "KM-KM"]) rmSync(games.at(`t/moonchess/${name}.table`));
  games.write("t/moonchess/KSM-K.table.part", "longer than the table".repeat(10_000));
  const second = await solve(games, "--pieces 4 --workers 3").ended;
  expect(second).toMatchObject({ status: 0, stdout: expect.stringContaining("lacks 2 of 15") });
  expect(contents(games)).toEqual(whole);

  const { child, ended } = games.start("uci");
  const folder = games.at("t/moonchess");
  child.stdin.end(
    `setoption name Tables value ${folder}\nposition fen 1KS2/3k1/5/5/5 w\ngo depth 1`,
  );
  // A win in 13 plies.
  expect((await ended).stdout).toContain("score cp 7487 ");

  const play = games.start(["moonchess", "--p1", "human", "--fen", "1k3/5/5/5/s1K1S w"], {
    GAMES_TABLES: games.at("t"),
  });
  play.child.stdin.end("hint\nquit\n");
  expect((await play.ended).stdout).toMatch(/Hint: \w+ to \w+ \(a draw with best play\)/);
});

test.for([
  ["with their checksums", false],
  ["in a folder of the first release, which has none", true],
])("damage %s gives no hint, and only it is solved again", async ([, isReleased], { games }) => {
  const { whole } = await withTables(games);
  const at = (name) => games.at(`t/moonchess/${name}`);
  for (const [name] of whole) if (isReleased && !name.endsWith(".table")) rmSync(at(name));
  writeFileSync(at("KS-K.table"), readFileSync(at("KS-K.table")).fill(0, 1100, 5196));

  const play = games.start(["moonchess", "--p1", "human", "--fen", "1KS2/3k1/5/5/5 w"], {
    GAMES_TABLES: games.at("t"),
  });
  play.child.stdin.end("hint\nquit\n");
  const { status, stdout, stderr } = await play.ended;
  expect([status, stdout.includes("Hint:")]).toEqual([1, false]);
  expect(stderr).toBe(
    `In ${games.at("t/moonchess")}, KS-K.table is damaged. Repair it with "games tables" or solveTables.\n`,
  );

  truncateSync(at("KM-KM.table"), 2000);
  const damaged = contents(games);
  const dry = await solve(games, "--pieces 4 --dry-run").ended;
  expect(dry.stdout).toMatch(/lacks 2 of 15.*\n {2}KS-K.table fails.*\n {2}KM-KM.table fails/);
  expect(contents(games)).toEqual(damaged);

  const { ino } = statSync(at("KSM-K.table"));
  rmSync(at("KSS-K.table"));
  expect(await solve(games, "--pieces 4 --workers 3").ended).toMatchObject({ status: 0 });
  expect(contents(games)).toEqual(whole);
  expect(statSync(at("KSM-K.table")).ino).toBe(ino);
});

test("the perfect bot does not play on when a table has gone", async ({ games }) => {
  await solve(games, "--pieces 2").ended;
  games.write("t/moonchess/KSSMM-KSSMM.table", "");
  const play = games.start("moonchess --p1 perfect --p2 easy", { GAMES_TABLES: games.at("t") });
  expect(await play.ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("lacks a table"),
  });
});

test("a second run into the same folder is refused, and writes nothing", async ({ games }) => {
  mkdirSync(games.at("t"));
  games.write("t/moonchess.lock", String(process.pid));
  expect(await solve(games, "--pieces 3").ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`is in use by process ${process.pid}`),
  });
  expect(contents(games)).toEqual([]);
});

test("without the tables, the perfect bot says how to get them", async ({ games }) => {
  const { status, stderr } = await games.run("moonchess --p2 perfect");
  expect([status, stderr]).toEqual([1, expect.stringContaining('"games tables"')]);
});

test("tables that are too large are refused before any work", async ({ games }) => {
  expect(await solve(games, "--variant crescent").ended).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^--pieces must be at most \d/),
  });
});
