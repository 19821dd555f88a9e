// Whatever the console reads gives a value or a plain error. FUZZ_RUNS=2000 makes a longer run.
import { readFileSync } from "node:fs";
import { readHighScores } from "@games/battleship";
import { createRng, Session } from "@games/core";
import fc from "fast-check";
import { describe, expect } from "vitest";
import { drawScores } from "./battleship/score-tables";
import { Failure } from "./errors";
import { readJsonFile } from "./files/json-files";
import { openRecord } from "./files/record-file";
import { parseTeams } from "./quidditch/teams";
import { loadApp } from "./table/apps";
import { Review } from "./table/review";
import { KeyDecoder } from "./terminal/key-decoder";
import { LineDecoder } from "./terminal/line-decoder";
import { test } from "./testing/command.fixture";
import { Transcript } from "./ui/transcript";

const settings = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };
const CONTROL = /[^\P{Cc}\n]/u;

const PIECES = ["\x1b", "\x1b[", "\x1bO", "\x1b[M", "\x1b[<", "0;", "9", "M", "~", "A", "\r", "\n"];
const bytes = fc
  .array(fc.oneof(fc.constantFrom(...PIECES, "é", "\ufeff"), fc.uint8Array({ maxLength: 3 })), {
    maxLength: 40,
    size: "max",
  })
  .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))));

/** A good file with a few of its bytes replaced, or with one of its values. */
function damaged(value) {
  const text = JSON.stringify(value);
  const spliced = fc
    .tuple(fc.nat(text.length), fc.nat(3), fc.uint8Array({ maxLength: 3 }))
    .map(([at, length, junk]) =>
      Buffer.concat([Buffer.from(text.slice(0, at)), junk, Buffer.from(text.slice(at + length))]),
    );
  const hostile = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom("\x1b[2J\n", 1, 26, 1e9));
  const replaced = fc.tuple(fc.nat(40), hostile).map(([at, other]) => {
    let seen = 0;
    return JSON.stringify(value, (_, old) => (seen++ === at ? other : old));
  });
  return fc.oneof(spliced, replaced, bytes);
}

/** `open` gives the lines that would be shown. Some files must pass, and some must not. */
async function fuzzFile(games, good, open) {
  const results = new Set();
  const property = fc.asyncProperty(damaged(good), async (content) => {
    const path = games.at(games.write("file.json", content));
    try {
      expect((await open(path)).join("\n")).not.toMatch(CONTROL);
      results.add("opened");
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      expect(error.message).toContain(path);
      results.add("refused");
    }
  });
  await fc.assert(property, settings);
  expect(results.size).toBe(2);
}

describe("bytes decode the same wherever the chunks break", () => {
  test.for([
    ["keys", () => new KeyDecoder(), (decoder) => decoder.flush()],
    ["lines", () => new LineDecoder(), (decoder) => decoder.end()],
  ])("as %s", ([, create, finish]) => {
    const decode = (...chunks) => {
      const decoder = create();
      return [...chunks.flatMap((chunk) => decoder.push(chunk)), ...finish(decoder)];
    };
    const property = fc.property(bytes, fc.nat(), (all, cut) => {
      const at = cut % (all.length + 1);
      expect(decode(all.subarray(0, at), all.subarray(at))).toEqual(decode(all));
    });
    fc.assert(property, { ...settings, numRuns: settings.numRuns * 5 });
  });
});

describe("a damaged file opens or is refused by name", () => {
  test("rosters", async ({ games }) => {
    const teams = { home: { name: "Owls", keeper: { name: "Kim", number: 1, chance: 0.5 } } };
    await fuzzFile(games, teams, (path) => Object.keys(readJsonFile(path, parseTeams)));
  });

  test("high scores", async ({ games }) => {
    const golden = new URL("battleship/fixtures/scores-format-1.json", import.meta.url);
    await fuzzFile(games, JSON.parse(readFileSync(golden, "utf8")), (path) =>
      drawScores(readJsonFile(path, readHighScores), 10),
    );
  });

  test.for(["battleship", "catch", "moonchess", "quidditch"])(
    "%s records",
    async (id, { games }) => {
      const ui = new Transcript(true);
      const session = new Session((await loadApp(id, ui)).rules, { seed: 1 });
      for (let step = 0; step < 4; step++) {
        session.step(...session.active.map((seat) => session.legalActions(seat).at(-1)));
      }
      session.end({ winner: 0, reason: "resigned" });
      await fuzzFile(games, session.record(), async (path) => {
        const saved = await openRecord(path, ui);
        const { table } = new Review(saved, ui);
        table.follow(saved.record);
        return table
          .page()
          .layouts()
          .flatMap(({ lines }) => lines);
      });
    },
  );
});

describe.for([
  ["", "1 2 3 4 new human easy play glide"],
  ["battleship --p2 easy --mode salvo", "auto undo help a1 B2 c3 d 4e j10 z26 down across"],
  ["catch --p2 easy --no-glide", "a s d f . left none sf"],
  ["moonchess --p1 human", "a2b3 a4b3 c1 b1 c5 b5 undo [9,9] a1a5"],
])("a monkey plays `games %s`", ([args, words]) => {
  const monkey = (count, noise, end) => {
    const rng = createRng(args);
    const pick = (items) => items[rng.int(items.length)];
    const makers = [() => `${pick(words.split(" "))}${end}`, () => pick(noise(rng))];
    return Array.from({ length: count }, () => pick(makers)()).join("");
  };

  test("through a pipe", async ({ games }) => {
    const noise = (rng) => [...PIECES, " ", "\0", String.fromCodePoint(128 + rng.int(50_000))];
    const input = `\n\n${monkey(settings.numRuns * 3, noise, "\n")}`;
    const { status, stdout, stderr } = await games.run(`--seed 1 ${args}`, input);
    expect(stderr).toBe(status === 0 ? "" : "The input ended in the middle of the game.\n");
    expect(stdout).not.toMatch(CONTROL);
  });

  test("with keys and the mouse", async ({ games }) => {
    const noise = (rng) => [
      ...["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[6~", "\t", "\r", "\x7f", "\x17", "日"],
      ...Array(5).fill(`\x1b[<0;${rng.int(90)};${rng.int(30)}M`),
    ];
    const terminal = games.open(`--seed 1 ${args}`);
    await terminal.sees(/Choice:|auto:|Tick|move:/);
    // Ctrl-D waits its turn behind the other keys, and then ends the input.
    terminal.press(monkey(settings.numRuns, noise, "\r"), "\x15\x04".repeat(3), "q");
    expect([0, 1]).toContain(await terminal.ended());
    expect(terminal.scrollback).not.toContain("Unexpected error");
  });
});
