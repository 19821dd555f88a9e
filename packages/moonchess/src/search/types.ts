import type { Endgames } from "../tables/endgames";
import type { ExactValue, Tables } from "../tables/types";
import type { MoonchessSetup, MoonchessView, Move } from "../types";

/**
 * What to search: a game's view, options with a variant and a FEN, or a FEN of the default variant.
 * Only a view knows the earlier positions, and so which moves repeat one.
 */
export type SearchPosition = MoonchessView | MoonchessSetup | string;

/**
 * When a search stops: at the first limit that it meets, or once it has proved the fastest win.
 * With no limit and no `shouldStop`, it searches a million nodes. However soon it stops, it gives a legal move.
 */
export interface SearchLimits {
  /** Plies, from 1 to 60. */
  readonly depth?: number;
  /** Positions to visit. The result is the same on every machine. */
  readonly nodes?: number;
  /** Time by the clock, which is read every 512 nodes. The result depends on the machine. */
  readonly milliseconds?: number;
  /** Chooses only among these legal moves. */
  readonly moves?: readonly Move[];
  /** Asked every 512 nodes; `true` ends the search. */
  readonly shouldStop?: () => boolean;
  /** Gets the result so far before each deeper pass. */
  readonly onDepth?: (result: SearchResult) => void;
}

/** What a search may use. */
export interface SearcherOptions {
  /** The most that the transposition table takes, from 1 to 1024. The default is 16. */
  readonly megabytes?: number;
  /** Tables from {@link createEndgames}, for the variant that will be searched. */
  readonly endgames?: Endgames;
  /** Tables from {@link openTables}. In a position that they have, the move is never a mistake. */
  readonly tables?: Tables;
  /**
   * What each Sun and Moon left on the board adds to the searching side's score, from 0 to 50.
   * Above 0, it avoids trades and draws, which wins more games. The default, 0, scores fairly.
   */
  readonly ambition?: number;
}

/** What a search found, for the side to move. */
export interface SearchResult {
  /** The best move, or `null` if the game is over. */
  readonly move: Move | null;
  /** 100 is about a Moon ahead. A forced win scores 8000 less its length in plies. */
  readonly score: number;
  /**
   * The mover's own moves to a forced win, negative to a forced loss, 0 if lost, or `null`. There may
   * be a quicker win if a limit cut the search short, or if `tables` chose the move.
   */
  readonly winIn: number | null;
  /** The main line: `move`, the best reply, and so on. */
  readonly line: readonly Move[];
  /** The deepest finished pass, in plies. It is 0 if a limit cut the first one short. */
  readonly depth: number;
  /** The positions visited. */
  readonly nodes: number;
  /** The result of best play after `move`, if `tables` have the position. A win scores over 7000. */
  readonly exact?: ExactValue["result"];
}

/** The engine's opinion of a move. */
export interface MoveReview {
  /**
   * By how much the move lowered the mover's expected points, where a win is 1 and a draw a half. An
   * inaccuracy begins at 0.06, a mistake at 0.14 and a blunder at 0.28.
   */
  readonly verdict: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  /** The best move's search. */
  readonly best: SearchResult;
  /** The reviewed move's search. */
  readonly played: SearchResult;
}
