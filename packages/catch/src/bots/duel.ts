import type { Seat } from "@games/core";
import { Board } from "../board";
import { neighbor } from "../engine/points";
import { holderAfter, rivalOf } from "../engine/right-of-way";
import type { CatchAction, CatchView } from "../types";
import { createWorm, type Worm } from "../worm";

/**
 * The two worms as one seat sees them, for a search to move and take back. It knows nothing of
 * hidden squares. Here `"none"` always stands still, and `ahead` counts ticks from the view.
 */
export class Duel {
  readonly view: CatchView;
  readonly board: Board;
  readonly own: Worm;
  readonly rival: Worm;
  /** Whether the worms seem to move one at a time, so that the right of way never decides. */
  readonly inTurns: boolean;
  /** The worms that have yet to choose a direction, and so do not glide. */
  readonly #resting: Worm[] = [];
  /** Who held the right of way first: 0 for the own worm, and 1 for the rival. */
  readonly #firstHolder: 0 | 1;

  constructor(view: CatchView, seat: Seat) {
    const [own, rival] = [view.worms[seat as 0 | 1], view.worms[rivalOf(seat)]];
    this.view = view;
    this.board = new Board(view.size);
    this.own = createWorm(own, view.fragile);
    this.rival = createWorm(rival, view.fragile);
    this.inTurns = !view.glide && !view.movedTogether;
    if (own.heading === null) this.#resting.push(this.own);
    if (rival.heading === null) this.#resting.push(this.rival);
    this.#firstHolder = holderAfter(view.tick, view.rightOfWay) === seat ? 0 : 1;
  }

  /** Whether the seat holds the right of way in the tick that follows `ahead` more. */
  holds(ahead: number): boolean {
    return holderAfter(this.view.tick + ahead, this.#firstHolder) === 0;
  }

  /** Whether the worm can step that way, or stand. A gliding worm stands by pushing at a wall. */
  allows(worm: Worm, move: CatchAction, ahead: number): boolean {
    if (move !== "none") return this.board.contains(neighbor(worm.front, move));
    const { x, y } = worm.front;
    const isByWall = Math.min(x, y) === 0 || Math.max(x, y) === this.board.size - 1;
    return !this.view.glide || isByWall || (ahead === 0 && this.#resting.includes(worm));
  }
}
