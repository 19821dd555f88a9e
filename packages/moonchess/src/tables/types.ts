import type { MoonchessSetup, MoonchessView, Move } from "../types";

/** Where tables are kept, as named files of bytes. `games tables` keeps them in a folder. */
export interface TableStore {
  /** A finished file's length in bytes, or `null` if there is no such file. */
  size(name: string): number | null;
  /** Fills `bytes` from a finished file. */
  read(name: string, offset: number, bytes: Uint8Array): void;
  /** Writes a part of a file's draft. Parts come in any order, and from every thread. */
  write(name: string, offset: number, bytes: Uint8Array): void;
  /** Makes the draft the finished file, wholly or not at all. */
  finish(name: string): void;
}

/** A store to read tables from. If it can be written too, it keeps the checksums that are missing. */
export type TableSource = Pick<TableStore, "size" | "read"> & Partial<TableStore>;

/** Which tables to solve: those for all the material that can follow from a position. */
export interface TableScope extends MoonchessSetup {
  /** Only the tables with at most this many pieces, Stars included. */
  readonly pieces?: number;
}

/** What solving will take. */
export interface TablePlan {
  /** How many tables there are. */
  readonly tables: number;
  /** How many of them the store lacks, the damaged ones included. */
  readonly missing: number;
  /** The files that are damaged, or that cannot be checked until a damaged one is repaired. */
  readonly damaged: readonly string[];
  /** About how many bytes the missing tables take in the store. */
  readonly storeBytes: number;
  /** About how many bytes of memory solving them takes at its peak, in all threads together. */
  readonly memoryBytes: number;
  /** The part of that memory which threads share: the size of {@link SolveOptions.threads}'s buffer. */
  readonly sharedBytes: number;
}

/** How {@link solveTables} works. */
export interface SolveOptions {
  /** To share the work, call `solveTables` in each of `count` threads, with the same new buffer. */
  readonly threads?: {
    /** This thread's number, from 0. */
    readonly index: number;
    /** How many threads there are. */
    readonly count: number;
    /** Of the plan's `sharedBytes`. */
    readonly memory: SharedArrayBuffer;
  };
  /** Gets the table being solved, and a guess at how much of all the work is done, from 0 to 1. */
  readonly onProgress?: (table: string, done: number) => void;
}

/** The result of best play for the side to move, under the move limit. */
export interface ExactValue {
  /** What the side to move can force. */
  readonly result: "win" | "draw" | "loss";
  /** Plies to the next capture or the end, when the winner hurries and the loser delays. `null` in a draw. */
  readonly plies: number | null;
}

/** A legal move, and its mover's result if best play follows it. Its own ply is counted. */
export interface ExactMove extends ExactValue {
  /** The move. */
  readonly move: Move;
}

/** Solved positions. Hand them to a search or a bot, or look positions up. */
export interface Tables {
  /** The most pieces in any of the tables, Stars included. */
  readonly pieces: number;
  /** The value of a view or a FEN, or `null` if the tables do not have it. */
  probe(position: MoonchessView | string): ExactValue | null;
  /** Every legal move with its value, best first, or `null` if the tables do not have the position. */
  probeMoves(position: MoonchessView | string): readonly ExactMove[] | null;
}
