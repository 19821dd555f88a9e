import { describe, expect, test } from "vitest";
import { payoffs } from "./outcome";
import { replay } from "./replay";
import { Session } from "./session";
import { thrownBy, Vault, vaultRules } from "./vault.fixture";

/** Four seats, and one step of chance that ends the game as given. */
function endingIn(outcome) {
  const engine = (isOver) => ({
    active: [],
    get outcome() {
      return isOver ? outcome : null;
    },
    step() {
      isOver = true;
    },
  });
  return vaultRules(Vault, { seats: () => 4, create: () => engine(false) });
}

test.each([
  [{ winner: 1, reason: "x" }, [-1, 1, -1]],
  [{ winner: null, reason: "x" }, [0, 0, 0]],
  [{ winner: 0, reason: "x", scores: [2, 2, -4] }, [2, 2, -4]],
])("the payoffs of %j", (outcome, expected) => {
  expect(payoffs(outcome, 3)).toEqual(expected);
});

test("an end with scores makes a record of format 2, which replays", () => {
  const session = new Session(vaultRules(), { seed: 1 });
  const end = { winner: 1, reason: "resigned", scores: [-2.5, 2.5] };
  session.end(end);
  expect(session.record()).toMatchObject({ format: 2, end });
  expect(replay(vaultRules(), session.record()).outcome).toEqual(end);
  session.undo();
  session.end({ winner: 1, reason: "resigned" });
  expect(session.record().format).toBe(1);
});

test.each([[[1]], [[1, Number.NaN]], [[1, "2"]], [null]])("the scores %j are refused", (scores) => {
  const session = new Session(vaultRules());
  expect(thrownBy(() => session.end({ winner: 0, reason: "x", scores })).path).toMatch(/^scores/);
  expect(session.outcome).toBeNull();
});

describe("seats that leave", () => {
  test.each([
    [{ winner: 0 }, [{ seat: 2 }], 0, [1, -1, -2, -1]],
    [{ winner: 2 }, [{ seat: 2 }], null, [-1, -1, -2, -1]],
    [{ winner: null }, [{ seat: 3 }, { seat: 0 }], null, [-1, 0, 0, -2]],
    [{ winner: 2, scores: [5, 7, 9, 1] }, [{ seat: 2 }], 1, [5, 7, 0, 1]],
    [{ winner: 2, scores: [5, 7, 9, 1] }, [{ seat: 2, score: -50 }], 1, [5, 7, -50, 1]],
  ])("come last in %j after %j", (outcome, leavers, winner, scores) => {
    const rules = endingIn({ ...outcome, reason: "played" });
    const session = new Session(rules, { seed: 1 });
    for (const leaver of leavers) session.leave({ ...leaver, reason: "resigned" });
    session.step();
    const reason = outcome.winner === leavers[0].seat ? "leader-left" : "played";
    expect(session.outcome).toEqual({ winner, reason, scores });
    const record = session.record();
    expect(record.format).toBe(2);
    expect(replay(rules, record).outcome).toEqual(session.outcome);
    expect(replay(rules, record).record()).toEqual(record);
  });

  test.each([
    ["a team wins without the partner who left", [0, 2], { winners: [0], reason: "played" }],
    ["a game that all lost stays lost", [], { winners: [], reason: "played" }],
    [
      "the best of the rest share a win that was the leaver's",
      [2],
      { winners: [0, 1, 3], reason: "leader-left" },
    ],
  ])("%s", (_, winners, expected) => {
    const session = new Session(endingIn({ winner: null, winners, reason: "played" }));
    session.leave({ seat: 2, reason: "resigned" });
    session.step();
    expect(session.outcome).toMatchObject(expected);
  });

  test("are taken back in their turn, and leave no trace", () => {
    const session = new Session(endingIn({ winner: 0, reason: "played" }));
    const fresh = session.record();
    session.leave({ seat: 1, reason: "timeout" });
    session.step();
    session.undo();
    expect(session.record().left).toEqual([{ seat: 1, step: 0, reason: "timeout" }]);
    session.undo();
    expect(session.record()).toEqual(fresh);
  });

  test.each([
    [[{ seat: 4, step: 0 }], "left.seat"],
    [[{ seat: 0, step: 2 }], "left.0.step"],
    [[{ seat: 0, step: 1 }], "left"],
    [[0, 0].map((seat) => ({ seat, step: 0 })), "left.seat"],
    [[0, 1, 2, 3].map((seat) => ({ seat, step: 0 })), "left.seat"],
  ])("as %j are refused in a record", (left, path) => {
    const rules = endingIn({ winner: 0, reason: "played" });
    const record = { ...new Session(rules).record(), format: 2, steps: [[]] };
    const departures = left.map((departure) => ({ ...departure, reason: "resigned" }));
    const error = thrownBy(() => replay(rules, { ...record, left: departures }));
    expect(error).toMatchObject({ code: "bad-record", path });
  });
});

test("a record opens however many seats have left", () => {
  const rules = vaultRules(Vault, { seats: () => 1000 });
  const session = new Session(rules);
  for (let seat = 1; seat < 1000; seat++) session.leave({ seat, reason: "resigned" });
  expect(replay(rules, session.record()).record().left).toHaveLength(999);
});
