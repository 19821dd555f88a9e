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
