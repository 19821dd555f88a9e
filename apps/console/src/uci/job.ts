// What the thread that reads commands and the thread that searches say to each other.
import type { MoonchessView, Move, VariantName } from "@games/moonchess";

/** What `setoption` can change. */
export interface Settings {
  readonly variant: VariantName;
  readonly megabytes: number;
  readonly ambition: number;
  readonly endgames: boolean;
}

/** When a search ends. What is left out sets no limit. */
export interface Limits {
  readonly depth?: number | undefined;
  readonly nodes?: number | undefined;
  readonly milliseconds?: number | undefined;
  readonly moves?: readonly Move[] | undefined;
  /** The move is held back until `stop`, or with `"ponder"` until `ponderhit` starts the clock. */
  readonly hold?: "infinite" | "ponder" | undefined;
}

/** One piece of work. The worker does them in order. */
export type Task =
  | { readonly type: "configure"; readonly settings: Settings }
  | { readonly type: "forget" }
  | { readonly type: "perft"; readonly view: MoonchessView; readonly depth: number }
  | { readonly type: "search"; readonly view: MoonchessView; readonly limits: Limits };

/** A task, with its number from 1 and the {@link now} at which it was asked for. */
export type Job = Task & { readonly id: number; readonly asked: number };

/** Lines to print. `done` marks a job's last reply. */
export interface Reply {
  readonly lines: readonly string[];
  readonly done: boolean;
}

/**
 * A busy worker reads no messages, so orders reach it through shared memory. Each slot holds the
 * number of the latest job that the order applies to.
 */
export const ORDERS = { stopSearch: 0, stopEndless: 1, stopPerft: 2, ponderHit: 3 } as const;
/** The slot that counts the orders given, for a waiting worker to wake on. */
export const BELL = 4;

export type Order = keyof typeof ORDERS;

/** Milliseconds on a clock that all threads share. */
export function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}
