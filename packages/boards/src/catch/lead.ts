import { Board, type CatchView, type Direction, type Point, Worm } from "@games/catch";
import type { Seat } from "@games/core";
import { RecentMedian, Store } from "@games/site/widgets";
import { TICK_MS } from "./words";

/** Further ahead than this many ticks, a guess is too often wrong to be of help. */
const LONGEST_LEAD = 4;
/**
 * The network's delay varies, so a turn should reach the server well inside its tick. A lead of
 * these milliseconds more keeps it from the tick's end, and holding it keeps it from the start.
 */
const [MARGIN, HOLD_UNTIL] = [45, 65];

/** One worm, `progress` of the way from some squares to the next. */
export interface Stride {
  readonly seat: Seat;
  readonly from: readonly Point[];
  readonly to: readonly Point[];
  readonly progress: number;
  /** Where its player has steered it, until the server has taken that turn. */
  readonly turning?: Direction;
}

/** A turn that the server's view does not show yet, and the tick that it is meant for. */
interface Turn {
  readonly direction: Direction;
  readonly tick: number;
  isStored?: boolean;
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
  /** When tick 0 would have been seen here, going by the latest ticks. */
  readonly #epoch = new RecentMedian();
  #seenTick = 0;
  /** The tick that the worm was last drawn on its way to. */
  #drawnTick = 0;
  /** Turns leave in the order in which they were made. */
  #lastRelease: Promise<void> = Promise.resolve();
  /** The way to set off, which the server takes during the countdown and shows only after it. */
  #opening: Direction | undefined;

  /** @param lag - Gives the milliseconds to the server and back. */
  constructor(seat: Seat, lag: () => number) {
    this.#seat = seat;
    this.#lag = lag;
  }

  /** Draws a turn at once, and has it sent in time for the tick in which it is drawn. */
  async steer(view: CatchView, direction: Direction, send: () => Promise<void>): Promise<void> {
    const pending = this.#pending(view);
    const last = pending.at(-1);
    const heading = last?.direction ?? view.worms[this.#seat]?.heading;
    if (view.glide && direction === heading) return;
    if (view.tick === 0) this.#opening = direction;
    const tick = view.glide ? Math.max(this.#drawnTick, last?.tick ?? 0) + 1 : 0;
    const turn: Turn = { direction, tick };
    // Before the listeners draw, which may be a tick on from what the player saw.
    const release = view.glide && view.tick > 0 ? this.#hold() : undefined;
    this.#turns.value = [...pending, turn];
    try {
      await release;
      await send();
      turn.isStored = true;
    } finally {
      this.#turns.value = this.#turns.value.filter((other) => other !== turn || turn.isStored);
    }
  }

  /** Calls the listener when a turn is made, stored or refused. */
  subscribe(listener: () => void): () => void {
    return this.#turns.subscribe(listener);
  }

  /** How to draw the worm now. The server's last two views are `before` and `view`. */
  stride(before: CatchView, view: CatchView): Stride {
    const seat = this.#seat as 0 | 1;
    const turns = this.#pending(view);
    const turning = view.tick === 0 ? this.#opening : turns.at(-1)?.direction;
    const board = new Board(view.size);
    const worm = new Worm(view.worms[seat].segments);
    if (!view.glide) {
      for (const { direction } of turns) worm.move(direction, board);
      return { seat, from: worm.segments, to: worm.segments, progress: 1 };
    }

    if (view.tick > this.#seenTick) this.#epoch.add(performance.now() - view.tick * TICK_MS);
    this.#seenTick = view.tick;
    const lead = view.tick === 0 ? 0 : clamp(this.#ticksNow() - view.tick, 0, LONGEST_LEAD);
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

  #pending(view: CatchView): Turn[] {
    // A second turn in one tick is stored with the first, but played a tick later.
    return this.#turns.value.filter(({ isStored, tick }) => !isStored || tick > view.tick);
  }

  /** The time at which the worm is drawn, in ticks. */
  #ticksNow(): number {
    return (performance.now() - this.#epoch.value + this.#lag() + MARGIN) / TICK_MS;
  }

  #hold(): Promise<void> {
    const wait = HOLD_UNTIL - (this.#ticksNow() - this.#drawnTick) * TICK_MS;
    const isDue = new Promise<void>((resolve) => {
      if (wait > 0) setTimeout(resolve, Math.min(wait, HOLD_UNTIL));
      else resolve();
    });
    this.#lastRelease = this.#lastRelease.then(() => isDue);
    return this.#lastRelease;
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
