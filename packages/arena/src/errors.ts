import { GameError } from "@games/core";
import { systemCause } from "@games/system";

/**
 * A game, a bot or a folder that cannot be used. The message names it and the cause. A wrong
 * setting is a `bad-options` `GameError` instead.
 */
export class ContestError extends Error {
  override readonly name = "ContestError";
}

/** What a bot did wrong, as a phrase that follows its name. */
export class Fault extends Error {
  /** The end of its standard error. */
  readonly output: string;

  constructor(reason: string, output = "") {
    super(reason);
    this.output = output;
  }
}

/** The fault of a bot whose own code threw. */
export function threw(error: unknown): Fault {
  return new Fault(`threw ${describeThrown(error)}`);
}

export function cannotLoad(name: string, error: unknown): ContestError {
  return new ContestError(`Cannot load ${name}: ${describeLoadError(error)}.`);
}

/** Refuses what `trust` would allow. Its `cause` lacks the advice, for a caller with its own way to trust. */
export function needsTrust(path: string, cause: string): GameError {
  const message = `${cause} If the bots are your own, set trust.`;
  return Object.assign(new GameError("bad-options", message, { path }), { cause });
}

/** Whatever was thrown, on one short line. */
export function describeThrown(error: unknown): string {
  return toShortLine(typeof error === "string" ? JSON.stringify(error) : String(error));
}

/** Why something could not be loaded. A loader's own "Cannot load x: " is left off. */
export function describeLoadError(error: unknown): string {
  const message = systemCause(error) ?? (error instanceof Error ? error.message : String(error));
  return toShortLine(message.replace(/^Cannot load .*?: /, "")).replace(/\.$/, "");
}

export function toShortLine(text: string, longest = 300): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > longest ? `${line.slice(0, longest)}...` : line;
}
