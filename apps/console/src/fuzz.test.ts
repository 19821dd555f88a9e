// Whatever the console reads is taken as it was meant, or refused plainly.
// FUZZ_RUNS=2000 makes a longer run.
import { readFileSync } from "node:fs";
import { readHighScores } from "@games/battleship";
import { createRng, isGameError, pick, replay, Session } from "@games/core";
import fc from "fast-check";
import { describe, expect } from "vitest";
import { KeyDecoder } from "../../../packages/cli/src/terminal/key-decoder";
import { LineDecoder } from "../../../packages/cli/src/terminal/line-decoder";
import { OUR_GAMES, test } from "./testing/command.fixture";

const settings = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 40) };
const CONTROL = /[^\P{Cc}\n]/u;

const PIECES = ["\x1b", "\x1b[", "\x1bO", "\x1b[M", "\x1b[<", "0;", "9", "$", "~", "\r", "\n"];
const bytes = fc
  .array(fc.oneof(fc.constantFrom(...PIECES, "é", "\ufeff"), fc.uint8Array({ maxLength: 3 })), {
    maxLength: 40,
    size: "max",
  })
  .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))));

/** A game of random actions. */
function randomRecord(id, length, options) {
  const session = new Session(OUR_GAMES[id].rules, { seed: 1, options });
  const rng = createRng(id);
  for (let step = 0; step < length && !session.outcome; step++) {
    session.step(...session.active.map((seat) => pick(session.legalActions(seat), rng)));
  }
  return session.record();
}

/** The value with one of its parts replaced. */
function altered(value) {
  const other = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom("\x1b[2J\n", 1, 26, 1e9));
  return fc.tuple(fc.nat(40), other).map(([at, part]) => {
    let seen = 0;
    return JSON.stringify(value, (_, old) => (seen++ === at ? part : old));
  });
}

/** The value's text with a few bytes replaced. */
function spliced(value) {
  const text = JSON.stringify(value);
  return fc
    .tuple(fc.nat(text.length), fc.nat(3), fc.uint8Array({ maxLength: 3 }))
    .map(([at, length, junk]) =>
      Buffer.concat([Buffer.from(text.slice(0, at)), junk, Buffer.from(text.slice(at + length))]),
    );
}

/** The command must open just the files whose JSON the game's package takes, and name the rest. */
async function fuzzFile(games, name, args, good, check) {
  const isValid = (content) => {
    try {
      check(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.from(content))));
      return true;
    } catch (error) {
      if (isGameError(error) || error instanceof SyntaxError || error.code) return false;
      throw error;
    }
  };
  const verdicts = new Set();
  const damaged = fc.oneof(altered(good), spliced(good), bytes);
  const property = fc.asyncProperty(damaged, async (content) => {
    // The reader takes a last comma, which the oracle does not.
    fc.pre(!/,\s*[\]}]/.test(String(content)));
    games.write(name, content);
    const { status, stdout, stderr } = await games.run(args);
    verdicts.add(status);
    expect(stdout + stderr).not.toMatch(CONTROL);
    if (isValid(content)) expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    else expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(name) });
  });
  await fc.assert(property, { ...settings, examples: [[JSON.stringify(good)]] });
  expect([...verdicts].sort()).toEqual([0, 1]);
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
    fc.assert(property, { ...settings, numRuns: settings.numRuns * 25 });
  });
});

describe("a damaged file opens if it is still valid, and is otherwise refused by name", () => {
  test("rosters", async ({ games }) => {
    const teams = { home: { name: "Owls", keeper: { name: "Kim", number: 1, chance: 0.5 } } };
    const check = OUR_GAMES.quidditch.rules.parseOptions;
    await fuzzFile(games, "teams.json", "quidditch --teams teams.json", teams, check);
  });

  test("high scores", async ({ games }) => {
    const golden = new URL("battleship/fixtures/scores-format-1.json", import.meta.url);
    const scores = JSON.parse(readFileSync(golden, "utf8"));
    await fuzzFile(games, "scores.json", "scores", scores, readHighScores);
  });

  test.for(Object.keys(OUR_GAMES))("%s records", async (id, { games }) => {
    // A replay of Moonchess reviews each move, which is quick only where the end is near.
    const options = id === "moonchess" ? { fen: "k4/5/5/5/1S2K w - - 47 1" } : undefined;
    const record = { ...randomRecord(id, 2, options), end: { winner: 0, reason: "resigned" } };
    const check = (json) => replay(OUR_GAMES[id].rules, json);
    await fuzzFile(games, "game.json", "replay game.json", record, check);
  });
});

describe.for([
  ["battleship", { mode: "salvo" }],
  ["moonchess", {}],
])("between the moves of %s, junk costs nothing", ([id, options]) => {
  const record = randomRecord(id, 40, options);
  const withJunk = (steps, makeJunk, end) => {
    const rng = createRng(id);
    const junk = () => Array.from({ length: rng.int(6) }, () => makeJunk(rng)).join("");
    return `${steps.map(([action]) => junk() + action + end).join("")}quit${end}`;
  };
  const start = (games) => games.write("game.json", { ...record, steps: [] });

  test("in a pipe", async ({ games }) => {
    const pieces = [...PIECES.slice(0, -2), "\0", "日", "z99", "help me", "[9,9]x"];
    const input = withJunk(
      record.steps,
      (rng) => `%${pick(pieces, rng)}${pick(pieces, rng)}\n`,
      "\n",
    );
    const { stdout } = await games.run(["resume", start(games)], input);
    expect(games.read("game.json").steps).toEqual(record.steps);
    expect(stdout).not.toMatch(CONTROL);
  });

  test("at a terminal", async ({ games }) => {
    const keys = [
      "\x1b[A",
      "\x1b[C",
      "\x1b[6~",
      "\x1bOP",
      "\t",
      "日\x7f",
      "%\r",
      "a b\x15",
      "\x1b[<64;9;9M",
    ];
    // Two people at Battleship would hand over, so there only the first fleet is laid.
    const steps = id === "battleship" ? record.steps.slice(0, 4) : record.steps;
    const terminal = games.open([
      "resume",
      start(games),
      ...(id === "battleship" ? ["--p2", "easy"] : []),
    ]);
    await terminal.sees(/auto:|move:/);
    terminal.press(withJunk(steps, (rng) => pick(keys, rng), "\r"));
    expect(await terminal.ended()).toBe(0);
    expect(games.read("game.json").steps).toEqual(steps);
  });
});
