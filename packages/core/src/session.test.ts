import { describe, expect, test, vi } from "vitest";
import { createRng } from "./random/rng";
import { Session } from "./session";
import { matrixRules, thrownBy, Vault, vaultRules } from "./vault.fixture";

const start = (target = 1000, Engine = Vault) =>
  new Session(vaultRules(Engine), { seed: 1, options: { target } });
const roll = (session, times) => Array.from({ length: times }, () => session.step("roll"));
const wrongGuess = (session) => (session.view(1).codes[1] === "1" ? "2" : "1");

test("the game's chance is the seed's stream", () => {
  const rng = createRng(1);
  const [first, second, pips] = [1, 2, 3].map(() => 1 + rng.int(6));
  const session = start();
  expect([session.view(0).codes[0], session.view(1).codes[1]]).toEqual([`${first}`, `${second}`]);
  expect(session.step("roll")).toEqual([{ type: "rolled", pips }]);
});

test("a record holds the resolved options and a seed, and is detached", () => {
  const session = new Session(vaultRules());
  session.step("roll");
  session.record().steps[0][0] = "1";
  session.record().options.target = 1;
  expect(session.record()).toEqual({
    format: 3,
    game: "vault",
    version: 1,
    seed: expect.stringMatching(/^[0-9a-f]{32}$/),
    options: { target: 12 },
    steps: [["roll"]],
  });
});

test.each([null, { sead: 1 }, { seed: null }, { options: null }])(
  "the setup %j is refused",
  (setup) => {
    expect(thrownBy(() => new Session(vaultRules(), setup)).code).toBe("bad-options");
  },
);

describe("a refused step", () => {
  test.each([[[]], [["roll", "roll"]], [["ROLL"]], [["jump"]], [[null]], [[1]]])(
    "%j is a bad action, and uses up no chance",
    (actions) => {
      const session = start();
      expect(thrownBy(() => session.step(...actions)).code).toBe("bad-action");
      expect(session.revision).toBe(0);
      expect(roll(session, 5)).toEqual(roll(start(), 5));
    },
  );

  test("names the seat and the fault", () => {
    const session = start();
    const guess = wrongGuess(session);
    session.step(guess);
    session.step("roll");
    expect(session.check(0, guess)).toBe("already-guessed");
    expect(thrownBy(() => session.step(guess))).toMatchObject({
      code: "illegal-action",
      seat: 0,
      fault: "already-guessed",
      message: `"${guess}" is not legal: already guessed.`,
    });
  });

  test("is first game-over, then bad-action, then illegal-action", () => {
    const session = new Session(matrixRules(["a"], { "a a": 1 }));
    expect(thrownBy(() => session.step("b", 7))).toMatchObject({ code: "bad-action", seat: 1 });
    expect(thrownBy(() => session.step("a", "b"))).toMatchObject({
      code: "illegal-action",
      seat: 1,
    });
    session.step("a", "a");
    expect(thrownBy(() => session.step(7)).code).toBe("game-over");
  });
});

test("an engine that throws halfway leaves the game as it was", () => {
  class Faulty extends Vault {
    step(actions, rng, emit) {
      super.step(["roll"], rng, emit);
      if (actions[0] === "6") throw new Error("bug");
    }
  }
  const session = start(1000, Faulty);
  expect(() => session.step("6")).toThrow("bug");
  expect(roll(session, 5)).toEqual(roll(start(), 5));
});

test.each([2, -1, 0.5, "0", undefined])("%j is no seat", (seat) => {
  const session = start();
  expect(session.legalActions(seat)).toEqual([]);
  for (const method of ["view", "turn", "check"]) {
    expect(() => session[method](seat, "roll")).toThrow("The seat must be");
  }
});

describe("undo", () => {
  test("goes back through every position of a long game, and chance with it", () => {
    const session = start(1_000_000);
    const views = [];
    const events = [];
    for (let step = 0; step < 600; step++) {
      views.push(session.view(0));
      events.push(session.step("roll"));
    }
    for (const view of views.reverse()) {
      session.undo();
      expect(session.view(0)).toEqual(view);
    }
    expect(roll(session, 600)).toEqual(events);
  });

  test("forgets the abandoned future", () => {
    const [detoured, direct] = [start(1_000_000), start(1_000_000)];
    roll(detoured, 257);
    for (let back = 0; back < 3; back++) detoured.undo();
    roll(direct, 254);
    for (const session of [detoured, direct]) {
      session.step(wrongGuess(session));
      roll(session, 5);
    }
    direct.step("roll");
    direct.undo();
    detoured.step("roll");
    detoured.undo();
    expect(detoured.view(0)).toEqual(direct.view(0));
    expect(detoured.view(0).guessed[0]).toHaveLength(1);
  });

  test("replays only a few steps, however long the game", () => {
    const session = start(1_000_000);
    roll(session, 10_000);
    const step = vi.spyOn(Vault.prototype, "step");
    session.undo();
    expect(step.mock.calls.length).toBeLessThan(256);
    step.mockRestore();
  });

  test("does nothing at the start", () => {
    const session = start();
    session.undo();
    expect(session.revision).toBe(0);
  });
});

describe("end", () => {
  test("stops the game until it is undone", () => {
    const session = start();
    session.step("roll");
    const outcome = { winner: 0, reason: "resigned" };
    session.end(outcome);
    outcome.winner = 1;
    expect(session.outcome).toEqual({ winner: 0, reason: "resigned" });
    expect(session.record().end).toEqual(session.outcome);
    expect([session.active, session.legalActions(1)]).toEqual([[], []]);
    expect(session.check(1, "roll")).toBe("game-over");
    expect(thrownBy(() => session.end(outcome)).code).toBe("game-over");
    session.undo();
    expect([session.outcome, session.active, session.revision]).toEqual([null, [1], 3]);
    expect(session.record()).not.toHaveProperty("end");
  });

  test.each([null, {}, { winner: 2, reason: "x" }, { winner: 0, reason: "" }, { reason: "x" }])(
    "refuses %j",
    (outcome) => {
      const session = start();
      expect(thrownBy(() => session.end(outcome)).code).toBe("bad-action");
      expect(session.outcome).toBeNull();
    },
  );
});

describe("listeners", () => {
  test("hear each change until they stop", () => {
    const session = start();
    const heard = [];
    const stop = session.subscribe(() => heard.push(session.revision));
    session.step("roll");
    thrownBy(() => session.step("jump"));
    session.end({ winner: null, reason: "agreed" });
    session.undo();
    stop();
    session.undo();
    expect(heard).toEqual([1, 2, 3]);
  });

  test("all run, though one throws", () => {
    const session = start();
    const second = vi.fn();
    session.subscribe(() => {
      throw new Error("bug");
    });
    session.subscribe(second);
    expect(() => session.step("roll")).toThrow("bug");
    expect(second).toHaveBeenCalledOnce();
    expect(session.record().steps).toHaveLength(1);
  });
});

describe("a turn", () => {
  test("has chance of its own for each seed, seat and step, apart from the game's", () => {
    const session = start();
    const draw = (seat, game = session) => game.turn(seat).rng.int(2 ** 32);
    const draws = [draw(0), draw(1), draw(0, new Session(vaultRules(), { seed: 2 }))];
    expect(roll(session, 1)).toEqual(roll(start(), 1));
    draws.push(draw(0), draw(1), createRng(1).int(2 ** 32));
    expect(new Set(draws).size).toBe(6);
    session.undo();
    expect(draw(0)).toBe(draws[0]);
  });

  test("leads to nothing but its own seat's view", () => {
    const turn = start().turn(0);
    expect(Reflect.ownKeys(turn).sort()).toEqual(["legalActions", "prompts", "seat", "view"]);
    expect(Reflect.ownKeys(turn.rng)).toEqual([]);
    turn.seat = 1;
    const { view } = turn;
    expect(view(1).codes).toEqual([expect.any(String), null]);
  });
});
