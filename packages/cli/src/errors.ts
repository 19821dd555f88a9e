import type { GameError } from "@games/core";
import { FileError, systemCause } from "@games/system";
import { closest, distance } from "fastest-levenshtein";

const LONGEST_NAME = 40;

/** Ends the command with status 1 and a plain message: a bad file, or input that ran out. */
export class Failure extends Error {}

/** Ends the command with status 2 and a plain message: the call was wrong. */
export class UsageError extends Failure {}

/** Whether the error's message says all that there is to say. */
export function isFailure(error: unknown): error is Error {
  return error instanceof Failure || error instanceof FileError;
}

/** Standard input has ended. At a menu that is a way to leave; in a game it is a failure. */
export class EndOfInput extends Error {}

/** The player asked to leave the game. */
export class Quit extends Error {}

/** For work that may be called off: lets only other errors through. */
export function ignoreAbort(error: Error): void {
  if (error.name !== "AbortError") throw error;
}

/** A system error as a {@link Failure} in plain words. Any other error comes back as it is. */
export function fileFailure(attempt: string, error: unknown): unknown {
  const cause = systemCause(error);
  return cause ? new Failure(`${attempt}: ${cause}.`) : error;
}

/** A refusal that starts with a setting's name, such as `moveTime`, reworded for `--move-time`. */
export function blameFlag({ path, message }: GameError): UsageError {
  if (!path || !message.startsWith(path)) return new UsageError(message);
  const flag = path.replace(/\..*/, "").replace(/[A-Z]/g, "-$&").toLowerCase();
  return new UsageError(`--${flag}${message.slice(path.length)}`);
}

/** The one of `names` that `given` spells, in any case, or else a {@link UsageError} that helps. */
export function pickName<Name extends string>(
  kind: string,
  given: string,
  names: readonly Name[],
): Name {
  const spelt = names.find((name) => name === given);
  const name = spelt ?? names.find((name) => name === given.trim().toLowerCase());
  if (name === undefined) throw unknownName(kind, given, names);
  return name;
}

/** Likewise, the value under that name. */
export function pickValue<Value>(
  kind: string,
  given: string,
  values: ReadonlyMap<string, Value>,
): Value {
  return values.get(pickName(kind, given, [...values.keys()])) as Value;
}

/** Suggests the nearest of `names`, if one is near, and lists them all. */
export function unknownName(kind: string, given: string, names: readonly string[]): UsageError {
  const shown = given.length > LONGEST_NAME ? `${given.slice(0, LONGEST_NAME)}...` : given;
  if (names.length === 0) return new UsageError(`Unknown ${kind} "${shown}". Give its path.`);
  const wanted = shown.toLowerCase();
  const longer = wanted.length > 2 ? names.find((name) => name.includes(wanted)) : undefined;
  const near = longer ?? closest(wanted, names);
  const isNear = longer !== undefined || distance(wanted, near) <= Math.max(2, near.length / 3);
  const suggestion = isNear ? ` Did you mean ${near}?` : "";
  return new UsageError(
    `Unknown ${kind} "${shown}".${suggestion} Choose from: ${names.join(", ")}.`,
  );
}
