import { createRng, play, Session } from "@games/core";
import { describe, expect, test } from "vitest";
import { failure, layoutOf, played, started } from "../games.fixture";
import { battleshipBots, battleshipModes, battleshipRules, Game } from "../index";
import { answers } from "../model.fixture";

const SMALL = { width: 4, height: 4, fleet: [2, 1] };
const FLEET = ["A1 across", "D4 across"];

/** Who fired each of these shots. */
function shooters(mode, shots) {
  const session = started({ ...SMALL, mode }, FLEET);
  return shots.map((cell) => session.step(cell)[0].seat).join("");
}

describe("placing", () => {
  test("only the seat that places is told which ship is next", () => {
    const session = new Session(battleshipRules, { options: SMALL });
    session.step(FLEET[0]);
    expect([0, 1, null].map((seat) => session.view(seat).nextShip)).toEqual([1, null, null]);
  });

  test("seat 0 places its whole fleet, then seat 1, and seat 0 fires first", () => {
    const session = new Session(battleshipRules, { options: SMALL });
    const steps = [...FLEET, ...FLEET].map((action) => {
      const [seat] = session.active;
      return [seat, session.view(seat).nextShip, session.step(action)];
    });
    expect(steps).toEqual([
      [0, 0, []],
      [0, 1, [{ type: "ready", seat: 0 }]],
      [1, 0, []],
      [1, 1, [{ type: "ready", seat: 1 }]],
    ]);
    expect(session.view(0)).toMatchObject({
      phase: "firing",
      turn: 0,
      nextShip: null,
      shotsLeft: 1,
    });
  });

  test("auto is the way out of a dead end", () => {
    const session = new Session(battleshipRules, {
      options: { width: 3, height: 3, fleet: [3, 3] },
    });
    session.step("A2 across");
    expect(session.legalActions(0)).toEqual(["auto"]);
    session.step("auto");
    expect(layoutOf(session, 0)).toHaveLength(2);
    expect(layoutOf(session, 0).flat()).not.toContain("B2");
  });

  test("a ship of one square is listed across, and takes either direction", () => {
    const session = new Session(battleshipRules, { options: { width: 2, height: 2, fleet: [1] } });
    expect(session.legalActions(0)).toEqual([
      "A1 across",
      "B1 across",
      "A2 across",
      "B2 across",
      "auto",
    ]);
    session.step("B2 down");
    expect(session.view(0).fleets[0]).toEqual([
      { name: "Submarine", length: 1, direction: "across", cells: ["B2"] },
    ]);
  });
});

describe("firing", () => {
  test("R5: in turns, each player fires once", () => {
    expect(shooters("turns", ["A1", "C3", "B1", "A1", "C3"])).toBe("01010");
  });

  test("R5: in a streak, a hit or a sinking earns another shot", () => {
    expect(shooters("streak", ["A1", "B1", "C3", "C3", "B3", "D4", "B3", "A3"])).toBe("00010110");
  });

  test("R5: in a salvo, each ship afloat fires, and the answers come after the last", () => {
    const session = started({ ...SMALL, mode: "salvo" }, FLEET);
    expect(session.step("D4")).toEqual([{ type: "called", seat: 0, cell: "D4" }]);
    expect(session.view(1)).toMatchObject({
      pending: ["D4"],
      shots: [[], []],
      shotsLeft: 1,
      afloat: [
        [0, 1],
        [0, 1],
      ],
    });
    expect(session.check(0, "D4")).toBe("already-shot");
    expect(session.step("C3")).toEqual([
      { type: "sunk", seat: 0, cell: "D4", ship: 1, name: "Submarine" },
      { type: "miss", seat: 0, cell: "C3" },
    ]);
    expect(session.view(1)).toMatchObject({
      turn: 1,
      pending: [],
      shotsLeft: 1,
      afloat: [[0, 1], [0]],
    });
  });

  test("a salvo is no larger than the squares that are left", () => {
    const options = { width: 2, height: 2, fleet: [1, 1, 1], touching: true, mode: "salvo" };
    const fleet = ["A1 across", "B1 across", "A2 across"];
    const session = new Session(battleshipRules, { options });
    for (const action of [...fleet, ...fleet, "B2", "A1", "B1", "B2"]) session.step(action);
    expect(session.view(0)).toMatchObject({ turn: 0, shotsLeft: 1, afloat: [[0, 1, 2], [2]] });
  });

  test("R5: players move in a loop until a fleet is sunk, which reveals both fleets", async () => {
    const session = started(SMALL, FLEET);
    const script = (...cells) => ({ choose: () => cells.shift() });
    const events = [];
    const players = [script("A2", "A3", "A4"), script("A1", "B1", "D4")];
    const onStep = (news) => {
      events.push(...news);
      if (!session.outcome) expect(session.view(null).fleets).toEqual([null, null]);
    };
    expect(await play(session, players, { onStep })).toEqual({ winner: 1, reason: "sunk" });
    expect(events.map(({ type }) => type).join()).toBe("miss,hit,miss,sunk,miss,sunk,won");
    const { fleets, phase, turn } = session.view(null);
    expect([phase, turn, fleets.map((fleet) => fleet[0].cells)]).toEqual([
      "over",
      null,
      [
        ["A1", "B1"],
        ["A1", "B1"],
      ],
    ]);
  });

  test.each(battleshipModes)("random games in %s get the answers of a plain model", (mode) => {
    for (let seed = 0; seed < 10; seed++) {
      const session = played(battleshipBots.easy(), { preset: "classic", mode }, seed);
      const { shots, outcome } = session.view(null);
      for (const seat of [0, 1]) {
        const expected = answers(
          layoutOf(session, 1 - seat),
          shots[seat].map(({ cell }) => cell),
        );
        expect(shots[seat]).toEqual(expected);
        const sunk = expected.filter(({ result }) => result === "sunk");
        expect(sunk.length === 5).toBe(seat === outcome.winner);
      }
    }
  });
});

test.each([
  [[], "A1", "fleet-not-placed"],
  [[], "D1 across", "off-board"],
  [["A1 across"], "B1 across", "overlaps-a-ship"],
  [["A1 across"], "C2 across", "touches-a-ship"],
  [[...FLEET, ...FLEET], "auto", "fleet-already-placed"],
  [[...FLEET, ...FLEET], "A1 down", "fleet-already-placed"],
  [[...FLEET, ...FLEET], "E1", "off-board"],
  [[...FLEET, ...FLEET], "A5", "off-board"],
  [[...FLEET, ...FLEET, "C3", "A1"], "C3", "already-shot"],
])("after %j, %s is refused as %s and costs no turn", (before, action, fault) => {
  const session = new Session(battleshipRules, { options: SMALL });
  for (const step of before) session.step(step);
  const view = session.view(0);
  expect(() => session.step(action)).toThrow(failure("illegal-action", { seat: 0, fault }));
  expect(session.view(0)).toEqual(view);
});

test("a game checks its steps without a Session too", () => {
  const game = new Game(SMALL);
  const step = (actions) => () => game.step(actions, createRng(1));
  expect(step([])).toThrow(failure("bad-action"));
  expect(step(null)).toThrow(failure("bad-action"));
  expect(step(["fire"])).toThrow(failure("illegal-action", { fault: "unknown-action" }));
  expect([game.check(1, "auto"), game.legalActions(1)]).toEqual(["not-your-turn", []]);
  expect(() => new Game(SMALL, "salvo")).toThrow('The mode must be a GameMode, not "salvo".');
});
