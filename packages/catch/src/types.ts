import type { Outcome } from "@games/core";

/** A square. `x` runs right and `y` runs down, both from 0. */
export interface Point {
  /** The column. */
  readonly x: number;
  /** The row. */
  readonly y: number;
}

/** A way to step. */
export type Direction = "left" | "down" | "up" | "right";

/** A seat's choice for a tick. `"none"` glides on, or stands still if there is no glide. */
export type CatchAction = Direction | "none";

/** A square that changes the worm that finds it. */
export interface HiddenSquare extends Point {
  /** A plus grows the worm at its back. A minus takes a segment off its front. */
  readonly kind: "plus" | "minus";
}

/** A hidden square that a worm has found. It has no further effect. */
export interface FoundSquare extends HiddenSquare {
  /** Who found it. */
  readonly seat: 0 | 1;
  /** In which tick, from 1. */
  readonly tick: number;
}

/** The options as a caller gives them, any part left out. */
export interface CatchSetup {
  /** The board's width and height, from 6 to 100. By default 30. */
  size?: number;
  /** Whether `"none"` repeats a worm's last direction. By default `true`. */
  glide?: boolean;
  /** Whether a worm dies of touching itself. By default `false`. */
  fragile?: boolean;
  /**
   * How many squares to hide at random, or the squares themselves: at most 10, all distinct. By
   * default 0. A random one is never under a starting worm, and is a plus or a minus with even chances.
   */
  hidden?: number | readonly HiddenSquare[];
  /** The tick after which the game is drawn, from 1 to 100,000. By default 3,000. */
  maxTicks?: number;
  /** Who holds the right of way first. By default the seed picks. */
  rightOfWay?: 0 | 1;
  /**
   * Red's and black's segments, head first: 1 to 1,000 each. By default five in each corner. The
   * worms must be clear of each other, with each segment on or next to the one before.
   */
  start?: readonly [readonly Point[], readonly Point[]];
}

/** The options with every default filled in. `rightOfWay` and `start` are there only if given. */
export type CatchOptions = CatchSetup & Required<Omit<CatchSetup, "rightOfWay" | "start">>;

/** One worm. */
export interface WormView {
  /** Red is seat 0 and black is seat 1. */
  readonly color: "red" | "black";
  /** Head first. Segments may share a square. */
  readonly segments: readonly Point[];
  /** The last direction chosen, even into a wall, or `null` before the first. */
  readonly heading: Direction | null;
  /** `false` once it is caught or dies of itself. Its segments then show where that happened. */
  readonly alive: boolean;
}

/** All that a player may know. It is the same for both seats and for spectators. */
export interface CatchView {
  /** The board's width and height. */
  readonly size: number;
  /** Whether `"none"` repeats a worm's heading. */
  readonly glide: boolean;
  /** Whether a worm dies of touching itself. */
  readonly fragile: boolean;
  /** The tick after which the game is drawn. */
  readonly maxTicks: number;
  /** Ticks played so far. */
  readonly tick: number;
  /** Who wins if both worms touch in the next tick. */
  readonly rightOfWay: 0 | 1;
  /** How many more ticks that seat holds it for, the next one included: 8 down to 1. */
  readonly rightOfWayTicks: number;
  /** Whether both worms have ever moved in one tick. Played one mover at a time, they never do. */
  readonly movedTogether: boolean;
  /** Red, then black. */
  readonly worms: readonly [WormView, WormView];
  /** The hidden squares found so far, in order. */
  readonly found: readonly FoundSquare[];
  /** How many squares are still hidden. */
  readonly hiddenLeft: number;
  /** The squares that nobody found. Empty until the game ends. */
  readonly revealed: readonly HiddenSquare[];
  /** How the game ended (`"caught"`, `"self"` or `"time"`), or `null` while it goes on. */
  readonly outcome: Outcome | null;
}

/** The news of a tick. */
export type CatchEvent =
  | {
      /** A worm caught its rival, and won. */
      readonly type: "caught";
      /** The winner. */
      readonly seat: 0 | 1;
      /** The winner's head. */
      readonly at: Point;
      /** Whether both touched, so that the right of way decided. */
      readonly contested: boolean;
    }
  | {
      /** A fragile worm died of touching itself. */
      readonly type: "self";
      /** The worm that died. */
      readonly seat: 0 | 1;
      /** Its head. */
      readonly at: Point;
    }
  | {
      /** A worm found a hidden square. */
      readonly type: "found";
      /** The finder. */
      readonly seat: 0 | 1;
      /** The square. */
      readonly at: Point;
      /** What it held. */
      readonly kind: HiddenSquare["kind"];
    }
  | {
      /** The right of way changed hands. */
      readonly type: "right-of-way";
      /** Who holds it from the next tick. */
      readonly seat: 0 | 1;
    };

/** Catch's types, for the tools of `@games/core`. */
export interface CatchTypes {
  /** The options as a caller gives them. */
  setup: CatchSetup;
  /** The options with every default filled in. */
  options: CatchOptions;
  /** A direction, or `"none"`. */
  action: CatchAction;
  /** All that a player may know. */
  view: CatchView;
  /** The news of a tick. */
  event: CatchEvent;
  /** Why an action is refused. Both seats are always active, so `not-your-turn` means a third. */
  fault: "game-over" | "not-your-turn" | "not-a-direction";
}
