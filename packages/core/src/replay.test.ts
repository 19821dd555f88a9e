import { expect, test } from "vitest";
import { replay } from "./replay";
import { Session } from "./session";
import { thrownBy, Vault, vaultRules } from "./vault.fixture";

const rules = vaultRules();

function played(steps) {
  const session = new Session(rules, { seed: "saved", options: { target: 100 } });
  for (let step = 0; step < steps; step++) session.step("roll");
  return session;
}

const record = { ...played(3).record(), end: { winner: 1, reason: "resigned" } };

test("a resumed game goes on as an unbroken one would", () => {
  const unbroken = played(3);
  const resumed = replay(rules, JSON.parse(JSON.stringify(unbroken.record())));
  expect(resumed.turn(1).rng.float()).toBe(unbroken.turn(1).rng.float());
  expect(resumed.step("roll")).toEqual(unbroken.step("roll"));
  expect(resumed.record()).toEqual(unbroken.record());
});

test("upTo stops early, and the end comes with the last step", () => {
  for (const upTo of [0, 2])
    expect(replay(rules, record, upTo).record()).toEqual(played(upTo).record());
  for (const upTo of [3, 99, Infinity, undefined]) {
    expect(replay(rules, record, upTo).record()).toEqual(record);
  }
  for (const upTo of [-1, 0.5, Number.NaN, "1", null]) {
    expect(() => replay(rules, record, upTo)).toThrow("upTo must be");
  }
});

test("a record of older rules replays, and keeps its version", () => {
  expect(replay(vaultRules(Vault, { version: 2 }), record).record()).toEqual(record);
});

test("a ruleset reads its older options once, however often the record is saved", () => {
  // Version 3 counts the target in tens.
  const newer = vaultRules(Vault, {
    version: 3,
    upgradeOptions: ({ target }, version) => ({ target: version < 3 ? target / 10 : target }),
  });
  const again = replay(newer, replay(newer, record).record());
  expect(again.options).toEqual({ target: 10 });
  expect(again.record()).toEqual(record);
  const today = new Session(newer, { options: { target: 100 } });
  expect(replay(newer, today.record()).options).toEqual({ target: 100 });
});

test.each([
  [{ format: 4, extra: 1 }, { path: "format" }, "format is 4, newer"],
  [{ format: "1" }, { path: "format" }, 'format must be 1 or 2 or 3, not "1"'],
  [{ format: undefined }, {}, "not a game record"],
  [{ game: "catch" }, { path: "game" }, 'game must be "vault", not "catch"'],
  [{ version: 2 }, { path: "version" }, "rules version is 2, newer"],
  [{ version: 0 }, { path: "version" }, "version must be"],
  [{ seed: undefined }, { path: "seed" }, "seed must be text, but is missing"],
  [{ options: undefined }, { path: "options" }, "options must be an object"],
  [{ options: { target: 0 } }, { path: "options.target" }, "target must be"],
  [{ steps: {} }, { path: "steps" }, "steps must be a list"],
  [{ steps: [["roll"], "roll"] }, { step: 2 }, "Bad step 2: It must be a list"],
  [{ steps: [["roll"], ["Roll"]] }, { step: 2, seat: 1 }, "not canonical"],
  [{ steps: [new Array(1e6).fill("roll")] }, { step: 1 }, "1000000 actions"],
  [{ options: { target: 1 } }, { step: 2 }, "The game is over"],
  [{ end: { winner: 2, reason: "x" } }, { path: "end.winner" }, "winner must be"],
  [{ end: null }, { path: "end" }, "must be an object"],
  [{ note: "" }, { path: "note" }, "Unknown key"],
])("bad record %# is refused by name, even past upTo", (change, details, message) => {
  const error = thrownBy(() => replay(rules, { ...record, ...change }, 0));
  expect(error).toMatchObject({ code: "bad-record", ...details });
  expect(error.message).toContain(message);
});

test.each([null, undefined, "{}", [[]]])("%j is no record", (value) => {
  expect(thrownBy(() => replay(rules, value)).code).toBe("bad-record");
});
