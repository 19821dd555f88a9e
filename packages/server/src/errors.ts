import { GameError, isGameError } from "@games/core";
import type { Log } from "./log";

const REFUSALS = {
  "not-found": "There is no such match or invite.",
  full: "Every seat is taken.",
  taken: "That seat is taken.",
  cancelled: "The match was called off.",
  "not-started": "The match is waiting for its players.",
  started: "The match has begun.",
  "not-host": "Only the host may do that.",
  removed: "The host has removed you from this match.",
  "not-over": "The game is not over.",
  "not-open": "The match is not open on this connection.",
  spectator: "A spectator cannot play.",
  "nothing-to-claim": "No rival has been away for long enough.",
  "too-fast": "That came too fast. Wait a moment.",
  unauthorized: "The server does not know you.",
} as const;

/** The server's own refusal, for a reason that is not in a game's rules. */
export function refused(fault: keyof typeof REFUSALS): GameError;
export function refused(fault: string, message: string): GameError;
export function refused(fault: string, message?: string): GameError {
  return new GameError("refused", message ?? REFUSALS[fault as keyof typeof REFUSALS], { fault });
}

/** A {@link GameError} as it travels between threads and to clients. */
export type Refusal = Pick<GameError, "code" | "message" | "seat" | "fault" | "path">;

export function toRefusal({ code, message, seat, fault, path }: Refusal): Refusal {
  return { code, message, seat, fault, path };
}

export function fromRefusal(refusal: Refusal): GameError {
  return new GameError(refusal.code, refusal.message, refusal);
}

/** A game's own code threw or stalled. Players are never told more, as it may hold a secret. */
export class GameFailure extends Error {}

/** Logs a failure of a game's, and gives what players are told of it. Other errors stay as they are. */
export function explain(error: unknown, log: Log): unknown {
  if (!(error instanceof GameFailure)) return error;
  log("error", "game-failed", { error: error.message });
  const cause = ambientChanceIn(error.message) ?? "The game's own code failed on that.";
  return new GameError("unavailable", `${cause} Nothing has changed.`, { fault: "game-failed" });
}

/** What a client is told of any error. The log gets the cause of one that is no refusal. */
export function toAnswer(thrown: unknown, log: Log): Refusal {
  const error = explain(thrown, log);
  if (isGameError(error)) return toRefusal(error);
  const [fault, message, cause] =
    error instanceof StoreFailure
      ? ["store-failed", "The server cannot store that now. Nothing has changed.", error.message]
      : ["internal-error", "The server failed on that.", stackOf(error)];
  log("error", fault, { error: cause });
  return { code: "unavailable", message, fault };
}

/** If a failure is that a rule called `Math.random` or read the clock, that in words for players. */
export function ambientChanceIn(failure: string): string | undefined {
  const call = /A rule called (Math\.random|Date\.now|new Date)\(\)/.exec(failure)?.[1];
  return call && `The game's rules call ${call}(), which cannot be replayed. They must use rng.`;
}

/** The store failed. Unless it `isRefusal`, as on a full disk, a write may yet have been stored. */
export class StoreFailure extends Error {
  readonly isRefusal: boolean;

  constructor(cause: unknown, isRefusal: boolean) {
    super(messageOf(cause), { cause });
    this.isRefusal = isRefusal;
  }
}

/** For a write that can wait, as a match can still be seen while the disk is full. */
export function unlessDiskIsFull(error: unknown): void {
  if (!(error instanceof StoreFailure && error.isRefusal)) throw error;
}

/** Another node appended to the match first. */
export class LostRace extends Error {}

/** For the log. */
export function stackOf(error: unknown): string {
  return messageOf(Object(error).stack ?? error);
}

export function messageOf(error: unknown): string {
  const { message, code } = Object(error) as { message?: unknown; code?: unknown };
  return String(message || code || error);
}
