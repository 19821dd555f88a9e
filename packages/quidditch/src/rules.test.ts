import { replay, Session } from "@games/core";
import { expect, test } from "vitest";
import golden from "./fixtures/golden.json";
import { quidditchRules } from "./index";

test.each(golden)(
  "the golden record of seed $record.seed replays",
  ({ record, outcome, goals }) => {
    const session = new Session(quidditchRules, {
      seed: record.seed,
      options: record.options as never,
    });
    const scored = record.steps.flatMap(() => session.step()).filter(({ type }) => type === "goal");
    expect(scored.map(({ round, seat }) => [round, seat])).toEqual(goals);
    expect(session.record()).toEqual(record);
    expect(replay(quidditchRules, record).outcome).toEqual(outcome);
  },
);

test("a roster keeps what it gives, and the rest is filled in", () => {
  const { rounds, away } = quidditchRules.parseOptions({
    away: { name: "Ünal 隊", beaters: [{ name: "Ada" }, { number: 0, chance: 0 }] },
  });
  expect(rounds).toBe(100);
  expect(away.name).toBe("Ünal 隊");
  expect(away.beaters).toEqual([
    { name: "Ada", number: 6, chance: 0.4 },
    { name: "Beater 2", number: 0, chance: 0 },
  ]);
});

test.each([
  [null, undefined],
  [{ rounds: 0 }, "rounds"],
  [{ rounds: 10_001 }, "rounds"],
  [{ rounds: 1.5 }, "rounds"],
  [{ rounds: "5" }, "rounds"],
  [{ round: 5 }, "round"],
  [{ home: null }, "home"],
  [{ home: { name: "" } }, "home.name"],
  [{ home: { name: "x".repeat(61) } }, "home.name"],
  [{ home: { keeper: { chance: 1.01 } } }, "home.keeper.chance"],
  [{ home: { keeper: { chance: Number.NaN } } }, "home.keeper.chance"],
  [{ away: { seeker: { number: 1000 } } }, "away.seeker.number"],
  [{ away: { chasers: [{}, {}] } }, "away.chasers"],
  [{ away: { beaters: [{}, { speed: 1 }] } }, "away.beaters.1.speed"],
  [JSON.parse('{ "home": { "__proto__": {} } }'), "home.__proto__"],
])("the options %j are refused at %s", (options, path) => {
  const refusal = expect.objectContaining({ code: "bad-options", ...(path && { path }) });
  expect(() => quidditchRules.parseOptions(options)).toThrow(refusal);
});

test("no text is a move", () => {
  const refusal = expect.objectContaining({ code: "bad-action" });
  expect(() => quidditchRules.parseAction("go")).toThrow(refusal);
});
