// The lines that a bot reads. Bots in the wild depend on them: add keys, and never change one.
import type { GameTypes, Outcome, Seat } from "@games/core";

export const PROTOCOL = 1;

/** The descriptor on which a module's host reads and answers, after the three standard ones. */
export const MODULE_CHANNEL = 3;

export interface StartMessage {
  readonly type: "start";
  readonly protocol: number;
  /** The ruleset's `id`. Its options are not sent, as they may hold secrets. */
  readonly game: string;
  readonly seat: Seat;
  readonly seats: number;
  /** The seat's own seed, which betrays nothing of the game's. */
  readonly seed: string;
  readonly moveTime: number;
}

interface TurnMessage {
  readonly type: "turn";
  readonly step: number;
  readonly view: GameTypes["view"];
  readonly legalActions: readonly string[];
  /** All that the seat has heard since its last turn. */
  readonly events: readonly GameTypes["event"][];
}

interface EndMessage {
  readonly type: "end";
  readonly outcome: Outcome;
  readonly view: GameTypes["view"];
  readonly events: readonly GameTypes["event"][];
}

export type Message = StartMessage | TurnMessage | EndMessage;

/** What a module's host says once it has loaded, and to each start and each turn. */
export interface HostReply {
  readonly action?: unknown;
  readonly fault?: string;
}
