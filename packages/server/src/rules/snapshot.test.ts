import { expect, test } from "vitest";
import { applyPatch } from "../../../client/src/patch";
import trouble from "../testing/trouble.fixture";
import { toAudience } from "./jobs";
import { ServedTable } from "./served-table";

test("a client holds only the end of a long log, through takebacks too, and can ask for the rest", () => {
  const game = { rules: trouble.rules, describeEvent: (_, { step }) => `${step}` };
  const served = new ServedTable(game, { setup: { bots: [null, null] }, isHalted: false });
  const audience = toAudience(0, true);
  const judge = (job) => served.judge({ proposed: [], audiences: [audience], ...job });
  const ask = (topic, from) => judge({ question: { topic, audience, from } }).answer;
  let held = null;
  function enter(entry) {
    const [patch] = judge({ proposed: [{ at: 0, ...entry }] }).patches;
    held = applyPatch(held, JSON.parse(patch));
    return patch.length;
  }
  const act = (step) => enter({ type: "act", seat: step % 2, action: "a" });
  const steps = (from, to) => Array.from({ length: to - from }, (_, at) => from + at + 1);
  const expectLog = ({ log, text }, from, to) => {
    expect(log.map(({ step }) => step)).toEqual(steps(from, to));
    expect((text.log ?? text).flat().map(Number)).toEqual(steps(from, to));
  };
  const sizes = Array.from({ length: 3500 }, (_, step) => act(step));
  expect(sizes.slice(1).filter((size) => size > 300)).toHaveLength(2);
  expect(held.logStart).toBe(2000);
  expectLog(held, 2000, 3500);
  expect(JSON.parse(ask("whole"))).toEqual([held]);
  expectLog(ask("log", 500), 500, 1500);
  enter({ type: "undo", to: 2999 });
  act(2999);
  expectLog(held, 1000, 3000);
});
