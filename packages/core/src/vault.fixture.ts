// A small game with turns, chance and secrets. Each seat has a secret code from 1 to 6. On a turn,
// guess the other's code to win, or roll a die: the first to `target` points wins too.
import { InputReader } from "./input-reader";

const CODES = ["1", "2", "3", "4", "5", "6"];

export class Vault {
  constructor(state) {
    this.state = state;
  }

  get active() {
    return this.state.outcome ? [] : [this.state.turn];
  }

  get outcome() {
    return structuredClone(this.state.outcome);
  }

  legalActions(seat) {
    if (!this.active.includes(seat)) return [];
    return ["roll", ...CODES.filter((code) => !this.state.guessed[seat].includes(code))];
  }

  check(seat, action) {
    if (!this.active.includes(seat)) return "not-your-turn";
    return this.state.guessed[seat].includes(action) ? "already-guessed" : null;
  }

  step([action], rng, emit) {
    const { state } = this;
    const seat = state.turn;
    if (action === "roll") {
      const pips = 1 + rng.int(6);
      state.points[seat] += pips;
      emit?.({ type: "rolled", pips });
      if (state.points[seat] >= state.target) state.outcome = { winner: seat, reason: "points" };
    } else {
      state.guessed[seat].push(action);
      emit?.({ type: "guessed", code: action });
      if (action === state.codes[1 - seat]) state.outcome = { winner: seat, reason: "cracked" };
    }
    state.turn = 1 - seat;
  }

  view(seat) {
    const { codes, ...open } = structuredClone(this.state);
    return { ...open, codes: codes.map((code, owner) => (owner === seat ? code : null)) };
  }

  clone() {
    return new this.constructor(structuredClone(this.state));
  }
}

/** The ruleset, on a subclass of the engine and with other members if a test wants them. */
export function vaultRules(Engine = Vault, overrides = {}) {
  return {
    id: "vault",
    version: 1,
    seats: () => 2,
    parseOptions(input) {
      const { target } = new InputReader(input).fields(["target"]);
      return { target: target.integer(1, 1_000_000, 12) };
    },
    parseAction: (text) =>
      new InputReader(text.trim().toLowerCase(), "A move", "bad-action").choice(["roll", ...CODES]),
    create: ({ target }, rng) =>
      new Engine({
        target,
        turn: 0,
        points: [0, 0],
        guessed: [[], []],
        codes: [CODES[rng.int(6)], CODES[rng.int(6)]],
        outcome: null,
      }),
    imagine({ target, turn, points, guessed, outcome, codes }, rng) {
      const state = structuredClone({ target, turn, points, guessed, outcome });
      const guess = (owner) => {
        const left = CODES.filter((code) => !guessed[1 - owner].includes(code));
        return left[rng.int(left.length)];
      };
      return new Engine({ ...state, codes: codes.map((code, owner) => code ?? guess(owner)) });
    },
    secrets: { mayKnow: (view, seat) => [view.codes[seat], view.points] },
    ...overrides,
  };
}

/** The game with some of its engine's methods replaced. Each gets the sound result first. */
export function withEngine(methods, overrides) {
  class Broken extends Vault {}
  for (const [name, spoil] of Object.entries(methods)) {
    Broken.prototype[name] = function (...args) {
      return spoil.call(this, Vault.prototype[name].apply(this, args), ...args);
    };
  }
  return vaultRules(Broken, overrides);
}

/** A game of one simultaneous step. `payoffs["a b"]` is seat 0's chance to win. */
export function matrixRules(actions, payoffs) {
  const engine = (outcome = null) => ({
    get outcome() {
      return outcome && { ...outcome };
    },
    get active() {
      return outcome ? [] : [0, 1];
    },
    legalActions: () => (outcome ? [] : [...actions]),
    check: (_, action) => (!outcome && actions.includes(action) ? null : "no-such-action"),
    step(pair, rng) {
      outcome = { winner: rng.float() < payoffs[pair.join(" ")] ? 0 : 1, reason: "played" };
    },
    view: () => ({}),
    clone: () => engine(outcome),
  });
  return {
    id: "matrix",
    version: 1,
    seats: () => 2,
    parseOptions: () => ({}),
    parseAction: (text) => text,
    create: () => engine(),
    imagine: () => engine(),
    secrets: "none",
  };
}

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}
