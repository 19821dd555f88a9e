import type { Outcome, Seat } from "@games/core";

/** A box's name: files a to e run left to right, and ranks 1 to 5 upward. */
export type Square = `${"a" | "b" | "c" | "d" | "e"}${1 | 2 | 3 | 4 | 5}`;

/** An action: the from-square and the to-square, such as `"a2b3"`. */
export type Move = `${Square}${Square}`;

/** The three kinds of piece. */
export type PieceKind = "sun" | "moon" | "star";

/**
 * One direction that a piece may move in, as Player 1 sees it. Player 2 sits across the table, so
 * for their pieces both `dx` and `dy` are reversed.
 */
export interface Stride {
  /** 1 is to the right, toward file e. */
  readonly dx: -1 | 0 | 1;
  /** 1 is forward, toward rank 5. */
  readonly dy: -1 | 0 | 1;
  /** The most boxes that one move covers, from 1 to 99. A range of 4 crosses the board. */
  readonly range: number;
}

/** A starting layout and the move list of each kind of piece. */
export interface Variant {
  /** The starting position, as a FEN. */
  readonly start: string;
  /** Up to 32 strides for each kind of piece. */
  readonly moves: Readonly<Record<PieceKind, readonly Stride[]>>;
}

/** The built-in variants. */
export type VariantName = "moonchess" | "crescent" | "nova";

/** The options as a caller gives them. */
export interface MoonchessSetup {
  /** A built-in variant or your own. The default is `"moonchess"`. */
  readonly variant?: VariantName | Variant;
  /**
   * The position to start from. The default is the variant's start. It is refused if it is malformed,
   * is over 200 characters (4,096 for a line of EPD), has a count over 999,999, lacks exactly one
   * Star a side, or has the waiting side in check.
   */
  readonly fen?: string;
}

/** The options with every default filled in. */
export interface MoonchessOptions {
  /** A built-in variant's name, or a custom variant in full. */
  readonly variant: VariantName | Variant;
  /** A FEN with all six fields. */
  readonly fen: string;
}

/** How a game of Moonchess ended. */
export interface MoonchessOutcome extends Outcome {
  /** The first two are wins, and the rest draws. */
  readonly reason: "checkmate" | "stalemate" | "repetition" | "move-limit" | "bare-stars";
}

/** The game as everyone sees it: Moonchess has no secrets. */
export interface MoonchessView {
  /** A built-in variant's name, or a custom variant in full. */
  readonly variant: VariantName | Variant;
  /** The position now, with all six fields. */
  readonly fen: string;
  /** The earlier positions since the last capture, oldest first, each as a FEN's first two fields. */
  readonly earlier: readonly string[];
  /** The seat to move. */
  readonly turn: Seat;
  /** Whether the Star of the seat to move is attacked. */
  readonly inCheck: boolean;
  /** The move that led here, if one did. */
  readonly lastMove: Move | null;
  /** How the rules ended the game, or `null`. */
  readonly outcome: MoonchessOutcome | null;
}

/** News of a step: always a `move`, and an `end` after the last one. */
export type MoonchessEvent =
  | {
      /** A piece moved. */
      readonly type: "move";
      /** Who moved. */
      readonly seat: Seat;
      /** From where to where. */
      readonly move: Move;
      /** What moved. */
      readonly piece: PieceKind;
      /** What stood on the to-square. */
      readonly captured: PieceKind | null;
      /** Whether the other Star is now attacked. */
      readonly check: boolean;
    }
  | {
      /** The game ended. */
      readonly type: "end";
      /** How. */
      readonly outcome: MoonchessOutcome;
    };

/**
 * Why a move is illegal.
 *
 * - `game-over`, `not-your-turn`: it comes at the wrong time.
 * - `not-a-move`: it is not two squares. Only a bare `ChessBoard` gives this, as a `Session` throws
 *   `bad-action` first.
 * - `no-piece-there`, `not-your-piece`: it starts on the wrong box.
 * - `out-of-reach`: it is not in the piece's strides.
 * - `path-blocked`, `own-piece-there`: it passes over a piece, or lands on the mover's own.
 * - `star-would-be-attacked`: it leaves the mover's Star attacked.
 */
export type MoonchessFault =
  | "game-over"
  | "not-your-turn"
  | "not-a-move"
  | "no-piece-there"
  | "not-your-piece"
  | "out-of-reach"
  | "path-blocked"
  | "own-piece-there"
  | "star-would-be-attacked";

/** Moonchess's types, for core's tools. */
export interface MoonchessTypes {
  /** The options as a caller gives them. */
  setup: MoonchessSetup;
  /** The options with every default filled in. */
  options: MoonchessOptions;
  /** A move, such as `"a2b3"`. */
  action: Move;
  /** The game as everyone sees it. */
  view: MoonchessView;
  /** News of a step. */
  event: MoonchessEvent;
  /** Why a move is illegal. */
  fault: MoonchessFault;
}
