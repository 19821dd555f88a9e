import { createHash } from "node:crypto";
import { createRng, Session } from "@games/core";
import { describe, expect, test } from "vitest";
import { memoryStore, solvedStore } from "../fixtures/memory-store.fixture";
import { randomBoard } from "../fixtures/plain-rules.fixture";
import {
  createPerfectBot,
  moonchessRules,
  openTables,
  planTables,
  Searcher,
  solveTables,
} from "../index";

/** The SHA-256 of the tables of up to four pieces, by name, as the first release wrote them. */
const RELEASED = {
  moonchess: "faa626f3dbcda46874265476f76eafab60d584e7220ea1c7d2caade2e0063db4",
  nova: "bacd412937f73f6574b9702aaf180e8c48369256b31f6a5238b5e9e7676d3421",
};
const NAME = "KS-K.table";
const WON = "1KS2/3k1/5/5/5 w";

/** Without its sums, a store is as the first release left it. */
function copyOf({ files }, hasSums = true) {
  const store = memoryStore();
  for (const [name, file] of files) {
    if (hasSums || name.endsWith(".table")) store.files.set(name, file.slice());
  }
  return store;
}

const textOf = (file) => Buffer.from(file).toString("latin1");
const contents = ({ files }) =>
  Object.fromEntries([...files].map(([name, file]) => [name, textOf(file)]));
const flip = (at) => (file) => file.with(at, file.at(at) ^ 4);
const stores = { moonchess: solvedStore(4), nova: solvedStore(4, { variant: "nova" }) };

describe.each(["moonchess", "nova"])("in %s", (variant) => {
  const whole = stores[variant];
  const setup = { variant, pieces: 3 };
  const rng = createRng("damage");
  const views = Array.from({ length: 150 }, () => randomBoard(variant, 2, rng).view());
  const answers = (tables) => views.map((view) => JSON.stringify(tables.probeMoves(view)));
  const right = answers(openTables(whole));

  test("released tables open whole, on a store that cannot be written too", () => {
    const store = copyOf(whole, false);
    const hash = createHash("sha256");
    for (const name of [...store.files.keys()].sort()) hash.update(store.files.get(name));
    expect(hash.digest("hex")).toBe(RELEASED[variant]);
    const write = () => {
      throw new Error("Read-only");
    };
    expect(answers(openTables({ ...store, write }))).toEqual(right);
    expect(planTables(store, { variant, pieces: 4 })).toMatchObject({ missing: 0, damaged: [] });
    expect(contents(store)).toEqual(contents(whole));
  });

  describe.each([
    ["with sums", true],
    ["without sums", false],
  ])("%s", (_, hasSums) => {
    test.each([
      ["a zeroed block", (file) => file.fill(0, 2048, 6144)],
      ["a zeroed start", (file) => file.fill(0, 0, 4096)],
      ["a flipped bit in its header", flip(100)],
      ["a flipped bit among its wins", flip(1500)],
      ["a flipped bit in a distance", flip(-1)],
      ["swapped blocks", (file) => file.map((_, at) => file[at >> 11 === 1 ? at ^ 1024 : at])],
      ["its end cut off", (file) => file.subarray(0, -1)],
      ["a zero added", (file) => Uint8Array.of(...file, 0)],
      ["nothing in it", (file) => file.subarray(0, 0)],
      ["other material", () => whole.files.get("K-KS.table")],
      ["another variant", () => stores[variant === "nova" ? "moonchess" : "nova"].files.get(NAME)],
    ])("a table with %s gives no wrong answer, and is repaired", (_, spoil) => {
      const store = copyOf(whole, hasSums);
      store.files.set(NAME, spoil(store.files.get(NAME)));
      const errors = new Set();
      /** `null` if the tables refuse. */
      const attempt = (use) => {
        try {
          return use();
        } catch (error) {
          errors.add(error.message);
          return null;
        }
      };
      const tables = attempt(() => openTables(store));
      const given = views.map((view, index) => {
        const answer = tables && attempt(() => JSON.stringify(tables.probeMoves(view)));
        return answer ?? right[index];
      });
      expect(given).toEqual(right);
      for (const error of errors) expect(error).toMatch(/\.table .*Repair it with "games tables"/);
      expect(planTables(store, setup).damaged).toEqual([NAME]);
      const names = new Set();
      solveTables(store, setup, { onProgress: (name) => names.add(name) });
      expect([...names]).toEqual(["KS-K"]);
      expect(textOf(store.files.get(NAME))).toBe(textOf(whole.files.get(NAME)));
    });
  });

  test("damaged sums, or another table's, are made anew and condemn no table", () => {
    const store = copyOf(whole);
    store.files.set("KS-K.sums1", flip(5)(store.files.get("KS-K.sums1")));
    store.files.set("K-KS.sums1", whole.files.get("KS-K.sums1"));
    store.files.set("K-K.sums1", new Uint8Array(12));
    expect(planTables(store, setup).damaged).toEqual([]);
    expect(contents(store)).toEqual(contents(whole));
  });
});

test("a table that only the rules can check waits for the repair of those that it needs", () => {
  const store = copyOf(stores.nova);
  store.files.get(NAME).fill(0, 0, 4096);
  store.files.delete("KSS-K.sums1");
  const setup = { variant: "nova", pieces: 4 };
  expect(planTables(store, setup).damaged).toEqual([NAME, "KSS-K.table"]);
  solveTables(store, setup);
  expect(contents(store)).toEqual(contents(stores.nova));
});

test("once a table has its sums, opening and probing read little of it", () => {
  const store = copyOf(stores.moonchess, false);
  const bytesRead = () => {
    let count = 0;
    const read = (name, offset, bytes) => {
      if (name === "KSS-K.table") count += bytes.length;
      store.read(name, offset, bytes);
    };
    expect(openTables({ ...store, read }).probe("k3S/4S/5/5/4K b")).toMatchObject({ plies: 0 });
    return count;
  };
  expect(bytesRead()).toBeGreaterThan(store.size("KSS-K.table"));
  expect(bytesRead()).toBeLessThan(6000);
});

test("damage after opening stops a probe, a search and the perfect bot", () => {
  const store = copyOf(stores.moonchess);
  const tables = openTables(store);
  expect(tables.probe("k3S/5/1K3/5/5 b")).toEqual({ result: "loss", plies: 0 });
  store.files.get(NAME).fill(0, 1100);
  const turn = new Session(moonchessRules, { options: { fen: WON } }).turn(0);
  const searcher = new Searcher({ tables, megabytes: 1 });
  for (const use of [
    () => tables.probe(WON),
    () => searcher.search(WON, { depth: 1 }),
    () => createPerfectBot(tables).choose(turn),
  ]) {
    expect(use).toThrow(`${NAME} is damaged`);
  }
});

test("a solve builds on no table that its store has spoiled", () => {
  const store = memoryStore();
  const write = (name, offset, bytes) =>
    store.write(name, offset, name === NAME && offset === 1048 ? flip(9)(bytes) : bytes);
  expect(() => solveTables({ ...store, write }, { pieces: 4 })).toThrow(`${NAME} is damaged`);
  solveTables(store, { pieces: 4 });
  expect(contents(store)).toEqual(contents(stores.moonchess));
});

test("a newer table, or another variant's store, is refused and left as it is", () => {
  const store = copyOf(stores.moonchess);
  const before = contents(store);
  expect(() => solveTables(store, { variant: "nova", pieces: 3 })).toThrow("another variant");
  expect(contents(store)).toEqual(before);
  store.files.set(NAME, store.files.get(NAME).with(4, 2));
  for (const use of [openTables, solveTables]) {
    expect(() => use(store)).toThrow(`${NAME} has format 2, which is newer`);
  }
});
