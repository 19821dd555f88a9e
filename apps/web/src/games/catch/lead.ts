import { Board, type CatchView, type Direction, type Point, Worm } from "@games/catch";
import type { Seat } from "@games/core";
import { Store } from "../../ui/store";
import { TICK_MS } from "./words";

/** Further ahead than this, a guess is too often wrong to be of help. */
const LONGEST_LEAD = 3 * TICK_MS;
/** Each turn that comes a tick late, or early, moves the lead by this many milliseconds. */
const NUDGE = 15;

/** One worm, `progress` of the way from some squares to the next. */
export interface Stride {
  readonly seat: Seat;
  readonly from: readonly Point[];
  readonly to: readonly Point[];
  readonly progress: number;
  /** Where its player has steered it, until the server has taken that turn. */
  readonly turning?: Direction;
}

/** A turn on its way to the server, and the tick that it should reach. */
interface Turn {
  readonly direction: Direction;
  readonly tick: number;
}

/**
 * Online, a press takes effect a round trip later than the picture suggests. So a player's own worm
 * is drawn that much ahead of the server's word, and turns at the square where they see it turn.
 * The rival is drawn where it was last seen, as its turns cannot be guessed.
 */
export class Lead {
  readonly #seat: Seat;
  readonly #lag: () => number;
  readonly #turns = new Store<readonly Turn[]>([]);
  /** The tick that the worm was last drawn on its way to. */
  #drawnTick = 0;
  /** What a ping leaves out, such as the time that the server takes to store a tick. */
  #correction = 0;
  /** The way to set off, which the server takes during the countdown and shows only after it. */
  #opening: Direction | undefined;

  /** @param lag - Gives the milliseconds to the server and back. */
  constructor(seat: Seat, lag: () => number) {
    this.#seat = seat;
    this.#lag = lag;
  }

  /** Counts on a turn until the server has refused it, or has `played` it in some tick. */
  steer(view: CatchView, direction: Direction, played: Promise<number>): void {
    const last = this.#turns.value.at(-1);
    const heading = last?.direction ?? view.worms[this.#seat]?.heading;
    if (view.glide && direction === heading) return;
    if (view.tick === 0) this.#opening = direction;
    const turn = { direction, tick: Math.max(this.#drawnTick, last?.tick ?? 0) + 1 };
    const forget = (): void => {
      this.#turns.value = this.#turns.value.filter((other) => other !== turn);
    };
    this.#turns.value = [...this.#turns.value, turn];
    const learn = (tick: number): void => {
      const nudged = this.#correction + Math.sign(tick - turn.tick) * NUDGE;
      // A stall or a countdown says nothing of the usual delay.
      if (tick - turn.tick <= 1 && view.tick > 0) this.#correction = Math.max(0, nudged);
      forget();
    };
    played.then(learn, forget);
  }

  /** Calls the listener when a turn is made or forgotten. */
  subscribe(listener: () => void): () => void {
    return this.#turns.subscribe(listener);
  }

  /** How to draw the worm when the others are `progress` of the way from `before` to `view`. */
  stride(before: CatchView, view: CatchView, progress: number): Stride {
    const seat = this.#seat as 0 | 1;
    const turns = [...this.#turns.value];
    const turning = view.tick === 0 ? this.#opening : turns.at(-1)?.direction;
    const board = new Board(view.size);
    const worm = new Worm(view.worms[seat].segments);
    if (!view.glide) {
      for (const { direction } of turns) worm.move(direction, board);
      return { seat, from: worm.segments, to: worm.segments, progress: 1 };
    }

    const lag = Math.min(this.#lag() + this.#correction, LONGEST_LEAD);
    const lead = view.tick === 0 ? 0 : progress + lag / TICK_MS;
    this.#drawnTick = view.tick + Math.floor(lead);
    let from = before.worms[seat].segments;
    let { heading } = view.worms[seat];
    for (let tick = view.tick + 1; tick <= this.#drawnTick; tick++) {
      if (turns[0] && turns[0].tick <= tick) heading = (turns.shift() as Turn).direction;
      from = worm.segments;
      if (heading) worm.move(heading, board);
    }
    return { seat, from, to: worm.segments, progress: lead % 1, turning };
  }
}
