import { assertStep, createRng, type Engine, type Outcome, type Rng, type Seat } from "@games/core";
import { ACTIONS, isAction } from "./engine/actions";
import { reportTick } from "./engine/events";
import { holderAfter, holdTicksLeft } from "./engine/right-of-way";
import { copyState, type State, startingState } from "./engine/state";
import { verdict } from "./engine/verdict";
import { parseOptions } from "./options";
import type { CatchAction, CatchEvent, CatchSetup, CatchTypes, CatchView, WormView } from "./types";

/**
 * A game of Catch: two worms chase each other, and the one that touches the other wins.
 * In each tick, in this order:
 *
 * 1. Both worms move.
 * 2. A worm that moved onto its rival wins. If both did, or the heads swapped squares, the holder
 *    of the right of way wins. It changes hands every 8 ticks.
 * 3. A fragile worm that moved onto itself loses. If both did, it is a draw.
 * 4. A worm that moved onto a hidden square grows or shrinks.
 * 5. After `maxTicks` ticks it is a draw.
 *
 * @example
 * ```ts
 * import { Catch } from "@games/catch";
 *
 * const game = new Catch({ size: 10 });
 * game.step(["down", "up"]);
 * game.step(["none", "none"]);
 * console.log(game.view().worms[0].segments[0]); // => { x: 0, y: 2 }
 * ```
 */
export class Catch implements Engine<CatchTypes> {
  readonly #state: State;

  /** `rng` picks who holds the right of way first, and the hidden squares. Without it, they are unseeded. */
  constructor(setup?: CatchSetup, rng?: Rng);
  /** @internal */
  constructor(setup: undefined, rng: undefined, state: State);
  constructor(setup?: CatchSetup, rng?: Rng, state?: State) {
    this.#state = state ?? startingState(parseOptions(setup), rng ?? createRng());
  }

  /** Both seats, until the game ends. */
  get active(): readonly Seat[] {
    return this.#state.outcome ? [] : [0, 1];
  }

  /** How the game ended (`"caught"`, `"self"` or `"time"`), or `null` while it goes on. */
  get outcome(): Outcome | null {
    return this.#state.outcome;
  }

  /** All five actions, until the game ends. */
  legalActions(seat: Seat): readonly CatchAction[] {
    return this.check(seat, "none") ? [] : ACTIONS.slice();
  }

  /** Why the seat may not take the action now, or `null` if it may. */
  check(seat: Seat, action: CatchAction): CatchTypes["fault"] | null {
    if (this.#state.outcome) return "game-over";
    if (seat !== 0 && seat !== 1) return "not-your-turn";
    return isAction(action) ? null : "not-a-direction";
  }

  /** Plays one tick: red's action, then black's. A tick has no chance in it. */
  step(actions: readonly CatchAction[], _rng?: Rng, emit?: (event: CatchEvent) => void): void {
    const state = this.#state;
    const isPair = Array.isArray(actions) && actions.length === 2;
    if (state.outcome || !isPair || !isAction(actions[0]) || !isAction(actions[1])) {
      assertStep(this, actions);
    }
    const [red, black] = state.worms;
    const holder = holderAfter(state.tick++, state.firstHolder);
    const redFrom = red.head;
    const blackFrom = black.head;
    const redMoved = this.#move(0, actions[0] as CatchAction);
    const blackMoved = this.#move(1, actions[1] as CatchAction);
    state.movedTogether ||= redMoved && blackMoved;

    let outcome = verdict(red, redFrom, black, blackFrom, holder);
    if (!outcome) {
      if (redMoved) this.#uncover(0);
      if (blackMoved) this.#uncover(1);
      if (state.tick >= state.maxTicks) outcome = { winner: null, reason: "time" };
    }
    if (outcome) state.outcome = Object.freeze(outcome);
    if (emit) reportTick(state, [redFrom, blackFrom], emit);
  }

  /** All that a player may know. Both seats and spectators see the same. */
  view(_seat?: Seat | null): CatchView {
    const { board, glide, fragile, maxTicks, tick, firstHolder, found, outcome } = this.#state;
    const hidden = board.hidden;
    return {
      size: board.size,
      glide,
      fragile,
      maxTicks,
      tick,
      rightOfWay: holderAfter(tick, firstHolder),
      rightOfWayTicks: holdTicksLeft(tick),
      movedTogether: this.#state.movedTogether,
      worms: [this.#wormView(0), this.#wormView(1)],
      found: found.map((square) => ({ ...square })),
      hiddenLeft: hidden.length,
      revealed: outcome ? hidden : [],
      outcome: outcome && { ...outcome },
    };
  }

  /** An independent copy. */
  clone(): Catch {
    return gameFrom(copyState(this.#state));
  }

  /** The tick and both worms, a line each. It tells no secret. */
  toString(): string {
    const { board, tick, worms } = this.#state;
    return [`Tick ${tick} on a ${board}`, ...worms].join("\n");
  }

  #move(seat: 0 | 1, action: CatchAction): boolean {
    const { worms, headings, board, glide } = this.#state;
    if (action !== "none") headings[seat] = action;
    else if (!glide) return false;
    const heading = headings[seat];
    return heading !== null && worms[seat].move(heading, board);
  }

  #uncover(seat: 0 | 1): void {
    const { worms, board, found, tick } = this.#state;
    const worm = worms[seat];
    const at = worm.head;
    const kind = board.uncover(at);
    if (!kind) return;
    if (kind === "plus") worm.grow();
    else worm.shrink();
    found.push({ ...at, kind, seat, tick });
  }

  #wormView(seat: 0 | 1): WormView {
    const { worms, headings, outcome } = this.#state;
    return {
      color: worms[seat].color,
      segments: worms[seat].segments,
      heading: headings[seat],
      alive: !outcome || outcome.reason === "time" || outcome.winner === seat,
    };
  }
}

export function gameFrom(state: State): Catch {
  return new Catch(undefined, undefined, state);
}
