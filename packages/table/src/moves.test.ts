import { defineGame, oneOf, replay } from "@games/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { readAction } from "./games";
import { Host } from "./host";
import { Table } from "./table";
import { describeOutcome } from "./words";

const names = ["Ann", "Bob", "Cy", "Di"];

/** Seat 0 asks, and then the others answer as `who` says, for three rounds. It keeps who moved. */
function quiz(who, changes = {}) {
  return defineGame({
    id: "quiz",
    seats: 3,
    setup: () => ({ isAsked: false, movers: [] }),
    active: (s) => (s.isAsked ? who : 0),
    moves: (move) => ({
      ask: move({ args: (s) => !s.isAsked, play() {} }),
      answer: move({ args: (s) => s.isAsked && { word: oneOf(["Yes", "No"]) }, play() {} }),
    }),
    afterStep(s, { movers }) {
      if (s.isAsked) s.movers.push(movers);
      s.isAsked = !s.isAsked;
    },
    outcome: (s) => (s.movers.length > 2 ? { winners: [0, 2], reason: "perfect" } : null),
    view: (s) => s,
    bots: { keen: () => ({ choose: (turn) => turn.legalActions()[0] }) },
    ...changes,
  });
}
const RACE = { any: [1, 2], within: 5000 };
const YES = "answer word=Yes";

function asked(game, setup = {}) {
  const table = new Table(game, { seed: 1, names: names.slice(0, 3), ...setup });
  const act = (seat, action, at = 1000, more = {}) =>
    table.apply({ type: "act", seat, action, at, ...more });
  act(0, "ask");
  return { table, act, movers: () => table.observe(null).view.movers };
}

afterEach(() => vi.useRealTimers());

describe("a race", () => {
  test("is played as soon as one moves, and a late answer is told who was first", () => {
    const { table, act, movers } = asked(quiz(RACE));
    const { revision, isRace } = table.observe(1);
    act(2, YES);
    expect([isRace, movers(), table.record().steps[1]]).toEqual([true, [[2]], ["wait", YES]]);
    expect(() => act(1, YES)).toThrow("Too late: Cy was first.");
    act(0, "ask");
    // Not even in the next race does it count.
    expect(() => act(1, YES, 1000, { revision })).toThrow("Too late: Cy was first.");
    act(1, YES);
    expect(movers()).toEqual([[2], [1]]);
  });

  test("lets a seat that has waited still move, and ends when all wait", () => {
    const { table, act, movers } = asked(quiz({ any: [1, 2] }));
    act(1, "wait");
    expect(table.observe(1)).toMatchObject({
      waitingFor: [2],
      legalActions: [YES, "answer word=No"],
      prompts: [{ move: "answer" }],
    });
    expect(() => act(1, "wait")).toThrow("already acted");
    act(1, YES);
    for (const [seat, action] of [
      [0, "ask"],
      [2, "wait"],
      [1, "wait"],
    ])
      act(seat, action);
    expect(movers()).toEqual([[1], []]);
  });

  test("is not won by the stand-in of a seat that has left", () => {
    const { table, act, movers } = asked(quiz(RACE));
    table.apply({ type: "resign", seat: 1, at: 1000 });
    act(2, "wait");
    expect(movers()).toEqual([[]]);
  });
});

describe("a time limit", () => {
  test("makes the silent wait, and puts nobody out", () => {
    const { table, act, movers } = asked(quiz({ all: [1, 2], within: 5000 }));
    act(2, YES, 2000);
    expect([table.deadline, table.observe(null).endsAt]).toEqual([6000, 6000]);
    expect(() => act(1, YES, 6000)).toThrow("Too late: the time is up.");
    table.apply({ type: "time", at: 6000 });
    expect([movers(), table.left, table.deadline]).toEqual([[[2]], [], null]);
    expect(() => act(1, YES, 6001)).toThrow("Too late: the time is up.");
  });

  test("stands still in a pause and a countdown", () => {
    const { table } = asked(quiz(RACE));
    table.apply({ type: "pause", at: 3000 });
    expect([table.deadline, table.observe(1).endsAt]).toEqual([null, null]);
    table.apply({ type: "resume", at: 50_000, after: 3000 });
    expect(table.deadline).toBe(56_000);
  });

  test("starts with the first entry if the game opens with it", () => {
    const table = new Table(quiz(RACE, { setup: () => ({ isAsked: true, movers: [] }) }));
    expect(table.deadline).toBe(0);
    table.apply({ type: "time", at: 70_000 });
    expect([table.step, table.deadline]).toEqual([0, 75_000]);
  });

  test("works beside the clocks, which are charged only up to it", () => {
    const { table, act } = asked(quiz(RACE), { clock: { initial: 8000 } });
    table.apply({ type: "time", at: 20_000 });
    expect([table.left, table.observe(0).clocks.remaining]).toEqual([[], [8000, 3000, 3000]]);
    act(0, "ask", 20_000);
    expect(table.deadline).toBe(23_000);
    table.apply({ type: "time", at: 23_000 });
    expect(table.left).toEqual([1]);
  });
});

describe("bots in a race", () => {
  const bots = [null, null, "keen"];

  test("wait a human moment, and still answer in time", async () => {
    vi.useFakeTimers();
    const host = new Host(quiz(RACE), { bots }, { timers: globalThis });
    const me = host.connect(0);
    await me.act("ask");
    await vi.advanceTimersByTimeAsync(1400);
    expect(me.observation.view.movers).toEqual([]);
    await vi.advanceTimersByTimeAsync(1700);
    expect(me.observation.view.movers).toEqual([[2]]);
    host.close();
  });

  test("wait for the people where time stands still", async () => {
    const host = new Host(quiz(RACE), { bots });
    await host.connect(0).act("ask");
    await host.advance();
    expect(host.record().steps).toHaveLength(1);
    await host.connect(1).act("wait");
    await host.advance();
    expect(host.record().steps[1]).toEqual(["wait", YES]);
  });

  test("are first by turns, whatever their seats", async () => {
    const firsts = [];
    for (let seed = 0; seed < 10; seed++) {
      const host = new Host(
        quiz(RACE),
        { seed, bots: ["keen", "keen", "keen"] },
        { isPaused: true },
      );
      while (!host.connect(null).observation.outcome) await host.advance();
      firsts.push(...host.connect(null).observation.view.movers.flat());
    }
    expect(firsts.filter((seat) => seat === 1).length).toBeGreaterThan(7);
    expect(firsts.filter((seat) => seat === 2).length).toBeGreaterThan(7);
  });
});

describe("outcomes", () => {
  const resign = (table, seat) => table.apply({ type: "resign", seat, at: 1000 });
  const teams = () => ["Us", "Them", "Us", "Them"];

  test.each([
    [{ isCooperative: true }, [0, 1, 2, 3], "Everyone wins: perfect."],
    [{ isCooperative: true }, [], "Nobody wins: perfect."],
    [{ teams }, [0, 2], "Ann and Cy win: perfect."],
    [{}, [0, 1, 3], "Ann, Bob and Di share the win: perfect."],
  ])("of %j with the winners %j read rightly", (game, winners, words) => {
    expect(describeOutcome(game, { winner: null, winners, reason: "perfect" }, names)).toBe(words);
  });

  test("give the scores in the game's words", () => {
    const game = { describeScore: (score) => `${-score} points` };
    expect(
      describeOutcome(game, { winner: 1, reason: "low", scores: [-13, -2] }, ["Ann", "Bob"]),
    ).toBe("Bob wins: low. Scores: 13 points for Ann, 2 points for Bob.");
  });

  test.each([2, 3])("nobody wins a co-operative game of %i because partners left", (seats) => {
    const game = quiz(1, { seats, isCooperative: true, worstScore: () => 0 });
    const table = new Table(game);
    for (let seat = 1; seat < seats; seat++) resign(table, seat);
    expect(table.outcome).toMatchObject({ winner: null, winners: [], reason: "resigned" });
    expect(describeOutcome(game, table.outcome, names.slice(0, seats))).toBe(
      "Nobody wins: a partner resigned. Score: 0.",
    );
    expect(replay(game.rules, table.record()).outcome).toEqual(table.outcome);
  });

  test("a team wins once all its rivals have left", () => {
    const table = new Table(quiz(RACE, { seats: 4, teams }));
    resign(table, 1);
    expect(table.outcome).toBeNull();
    resign(table, 3);
    expect(table.outcome).toMatchObject({ winner: null, winners: [0, 2], reason: "resigned" });
  });

  test("a seat that is out of play is told so, has no say, and keeps no game going", () => {
    const game = quiz(1, { outOfPlay: () => [2] });
    const table = new Table(game);
    expect(table.observe(2).out).toEqual([2]);
    expect(() => table.apply({ type: "offer", seat: 2, kind: "draw", at: 0 })).toThrow(
      "You are out of play.",
    );
    table.apply({ type: "offer", seat: 0, kind: "draw", at: 0 });
    expect(table.observe(0).offer.waitingFor).toEqual([1]);
    resign(table, 1);
    expect(table.outcome).toMatchObject({ winner: 0, reason: "resigned" });
  });

  test("a flag is a draw if the rival cannot win", () => {
    const flagged = (canWin) => {
      const table = new Table(quiz(1, { seats: 2, canWin: (_, seat) => canWin && seat === 1 }), {
        clock: { initial: 10 },
      });
      for (const at of [0, 10]) table.apply({ type: "time", at });
      return table.outcome;
    };
    expect(flagged(true)).toMatchObject({ winner: 1, reason: "timeout" });
    expect(flagged(false)).toMatchObject({ winner: null, reason: "timeout-draw" });
  });
});

test("typed text is read by the prompts, and out of turn it is told so", () => {
  const game = quiz(RACE);
  const { table, act } = asked(game);
  const type = (seat, text) => act(seat, readAction(game.rules, text, table.observe(seat)));
  expect(() => type(0, "yes")).toThrow("It is not your turn.");
  type(1, "no");
  expect(table.record().steps[1]).toEqual(["answer word=No", "wait"]);
  expect(() => type(2, "answer yes")).toThrow("Bob was first");
  expect(() => type(2, "yes")).toThrow("Bob was first");
});
