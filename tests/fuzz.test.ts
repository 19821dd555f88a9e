// Whatever the packages parse gives a value or a GameError. FUZZ_RUNS=100000 makes a long run.
import { battleshipRules, readHighScores } from "@games/battleship";
import { catchRules } from "@games/catch";
import { createRandomBot, isGameError, replay, Session } from "@games/core";
import { moonchessRules } from "@games/moonchess";
import { quidditchRules } from "@games/quidditch";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OPTIONS } from "./options.fixture";

const settings = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 400) };

const ACTIONS = {
  battleship: ["B7", "J10 down", "auto"],
  catch: ["left", "none"],
  moonchess: ["a2b3"],
};

const awkward = fc.oneof(
  fc.constantFrom(
    null,
    Number.NaN,
    -0,
    -1,
    0.5,
    1e9,
    Infinity,
    "",
    "1",
    "__proto__",
    "\x1b[2J",
    [],
    {},
  ),
  fc.integer({ min: 0, max: 30 }),
  fc.anything({ maxDepth: 2, withBigInt: true, withMap: true, withSparseArray: true }),
);
const edits = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(2),
    fc.string({ unit: "binary", maxLength: 1 }),
    fc.constantFrom(..."0159aeSKkm/ -,"),
  ),
  { maxLength: 3 },
);

/** Valid values with one part replaced, which get further into a parser than noise does. */
function damaged(valid) {
  const replace = (value, [pick, ...deeper], junk) => {
    if (pick === undefined || typeof value !== "object" || value === null) return junk;
    const keys = [...Object.keys(value), ...(Array.isArray(value) ? [] : ["__proto__"])];
    const key = keys[pick % keys.length] ?? 0;
    const child = replace(Object.hasOwn(value, key) ? value[key] : undefined, deeper, junk);
    return Array.isArray(value) ? value.toSpliced(key, 1, child) : { ...value, [key]: child };
  };
  return fc
    .tuple(valid, fc.array(fc.nat(), { maxLength: 5 }), awkward)
    .map((parts) => replace(...parts));
}

function mistyped(valid) {
  return fc.tuple(valid, edits).map(([text, changes]) =>
    changes.reduce((result, [place, cut, strange, familiar]) => {
      const at = place % (result.length + 1);
      return result.slice(0, at) + (place % 3 ? familiar : strange) + result.slice(at + cut);
    }, text),
  );
}

/**
 * Every valid input is accepted. A spoilt one is either accepted too, or refused in one short, plain
 * line, and some are refused. Whatever is accepted passes `check`.
 */
function fuzz(valid, spoil, code, parse, check) {
  for (const input of valid) check(parse(input));
  let accepted = 0;
  const property = fc.property(spoil(fc.constantFrom(...valid)), (input) => {
    let value = null;
    try {
      value = parse(input);
    } catch (error) {
      if (!isGameError(error)) throw error;
      expect(error.code).toBe(code);
      expect(error.message).toMatch(/^\P{Cc}{1,400}$/u);
      return;
    }
    accepted++;
    check(value);
  });
  fc.assert(property, settings);
  expect(accepted).toBeLessThan(settings.numRuns);
}

function playOn(session, steps) {
  const bot = createRandomBot();
  for (let step = 0; step < steps && !session.outcome; step++) {
    session.step(...session.active.map((seat) => bot.choose(session.turn(seat))));
  }
  return session;
}

const playsAndReplays = (rules) => (session) => {
  const saved = JSON.parse(JSON.stringify(playOn(session, 5).record()));
  expect(replay(rules, saved).view(null)).toEqual(session.view(null));
};

test.each([battleshipRules, catchRules, moonchessRules])("$id actions", (rules) => {
  const spoil = (valid) => fc.oneof(mistyped(valid), awkward);
  fuzz(ACTIONS[rules.id], spoil, "bad-action", rules.parseAction, (action) => {
    expect(rules.parseAction(action)).toBe(action);
  });
});

describe.each([battleshipRules, catchRules, moonchessRules, quidditchRules])("$id", (rules) => {
  const start = (options) => new Session(rules, { seed: 1, options });
  const setups = fc.sample(OPTIONS[rules.id], { seed: 1, numRuns: 40 });

  test("options", () => {
    const resolved = setups.map(rules.parseOptions);
    fuzz(resolved, damaged, "bad-options", start, playsAndReplays(rules));
  });

  test("records", () => {
    const records = setups.map((options) => playOn(start(options), 8).record());
    fuzz(records, damaged, "bad-record", (record) => replay(rules, record), playsAndReplays(rules));
  });

  test("a huge action is refused", () => {
    for (const filler of [" ", "1", "a", "a1 "]) {
      expect(() => rules.parseAction(`${filler.repeat(3e6)}?`)).toThrow(/^.{1,400}$/);
    }
  });
});

test("FEN", () => {
  const fens = [
    "s1k1s/m3m/5/M3M/S1K1S w - - 0 1",
    "4k/3S1/5/3K1/5 b",
    "2k2/5/5/5/S1K2 w - - 49 80",
  ];
  const start = (fen) => new Session(moonchessRules, { options: { fen }, seed: 1 });
  fuzz(fens, mistyped, "bad-options", start, playsAndReplays(moonchessRules));
});

test("high scores", () => {
  const score = { name: "Ada", shots: 40, preset: "classic", mode: "turns" };
  const stored = [{ format: 1, scores: [score, score] }];
  fuzz(stored, damaged, "bad-record", readHighScores, (scores) => {
    expect(readHighScores(JSON.parse(JSON.stringify(scores)))).toEqual(scores);
  });
});
