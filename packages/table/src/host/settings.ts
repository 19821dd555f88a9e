import type { GameTypes } from "@games/core";
import type { BotRequest, Observation } from "../types";

/** The part of `globalThis` that a host needs to keep time, in a page or in Node. */
export interface Timers {
  /** A steady clock, in milliseconds. */
  readonly performance: { now(): number };
  /** Calls back after a delay. */
  setTimeout(callback: () => void, milliseconds: number): unknown;
  /** Cancels that. */
  clearTimeout(handle: never): void;
}

/** How a {@link Host} runs. */
export interface HostSettings<T extends GameTypes> {
  /** Usually `globalThis`. Without them, time stands still until {@link Host.advance} moves it. */
  readonly timers?: Timers;
  /** Whether to start paused. */
  readonly isPaused?: boolean;
  /** Gets a bot's action, from a worker say. By default the game's own bots think in this thread. */
  think?(request: BotRequest<T>): T["action"] | Promise<T["action"]>;
  /** The least milliseconds that a bot's turn takes, so that the eye can follow. Not used on ticks. */
  botDelay?(observation: Observation<T>): number;
}
