import { copyFileSync } from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { sqliteFile } from "../testing/stores.fixture";
import { openSqlite } from "./sqlite";

const LISTING = {
  game: "g",
  status: "playing",
  isPublic: 0,
  invite: null,
  queue: null,
  summary: "{}",
};
const ROWS = "SELECT id, length, due, waiting_for, updated_at FROM games_matches ORDER BY id";

/** What a process that is killed now would leave, opened again. */
async function afterCrash(file) {
  const copy = await sqliteFile();
  for (const suffix of ["", "-wal"]) copyFileSync(file + suffix, copy + suffix);
  return [copy, await openSqlite(copy)];
}

/** One line, with all else that an append sets made from its number. */
const appendTo = (match, from, rest = {}) => ({
  match,
  from,
  lines: [JSON.stringify(`${match}\t${from}\n`)],
  at: from,
  due: from % 3 === 0 ? null : from,
  waitingFor: `[${from}]`,
  ...(from === 0 && { listing: LISTING }),
  ...rest,
});

test("through any appends, look-ups and crashes, the store agrees with plain lists", {
  tags: "slow",
}, async () => {
  const change = fc.record({
    match: fc.constantFrom("a", "b"),
    miss: fc.constantFrom(0, 0, 0, 0, -1, 1),
    rest: fc.constantFrom({}, {}, { lines: ["1", "2"] }, { listing: LISTING }),
  });
  const commit = fc.array(change, { minLength: 1, maxLength: 3 });
  const step = fc.oneof(commit, commit, commit, fc.constantFrom("look up", "crash"));
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 20, maxLength: 20 }),
    async (steps) => {
      let file = await sqliteFile();
      let database = await openSqlite(file);
      const logs = { a: [], b: [] };
      const rows = {};
      function take({ match, miss, rest }) {
        const append = appendTo(match, Math.max(1, logs[match].length) + miss, rest);
        if (append.from !== logs[match].length) return append;
        const { lines, due, waitingFor, at } = append;
        const length = logs[match].push(...lines);
        rows[match] = { id: match, length, due, waiting_for: waitingFor, updated_at: at };
        return append;
      }
      await database.commit(["a", "b"].map((match) => take({ match, miss: -1 })));
      for (const one of [...steps, "look up"]) {
        if (one === "look up") expect(await database.query(ROWS)).toEqual([rows.a, rows.b]);
        else if (one === "crash") {
          const crashed = database;
          [file, database] = await afterCrash(file);
          await crashed.close();
        } else {
          const fitting = one.filter(({ miss }) => miss === 0).map(({ match }) => match);
          expect(await database.commit(one.map(take))).toEqual(new Set(fitting));
        }
        expect([await database.read("a", 0), await database.read("b", 2)]).toEqual([
          logs.a,
          logs.b.slice(2),
        ]);
      }
      await database.close();
    },
  );
  await fc.assert(property, { numRuns: 25 });
});

test("a busy match's lines are filed together, and while they cannot be, it can still be read", async () => {
  const database = await openSqlite(await sqliteFile());
  onTestFinished(() => database.close());
  const appends = [0, 1, 2, 3].map((from) => appendTo("a", from));
  for (const append of appends) await database.commit([append]);
  const lines = appends.flatMap((append) => append.lines);

  await database.query(
    "CREATE TRIGGER full BEFORE INSERT ON games_lines BEGIN SELECT RAISE(FAIL, 'full'); END",
  );
  expect(await database.query(ROWS)).toMatchObject([{ length: 1 }]);
  await expect(database.commit([appendTo("a", 4), appendTo("b", 0)])).rejects.toThrow("full");
  expect(await database.read("a", 0)).toEqual(lines);

  await database.query("DROP TRIGGER full");
  expect(await database.query(ROWS)).toMatchObject([{ length: 4 }]);
  expect(await database.query("SELECT number FROM games_lines")).toEqual([
    { number: 0 },
    { number: 1 },
  ]);
  expect(await database.query("SELECT * FROM games_journal")).toEqual([]);
  expect(await database.read("a", 0)).toEqual(lines);
});
