import { closest, distance } from "fastest-levenshtein";

/** Ends the command with status 1 and a plain message: a bad file, or input that ran out. */
export class Failure extends Error {
  readonly status: number = 1;
}

/** Ends the command with status 2 and a plain message: the call was wrong. */
export class WrongCall extends Failure {
  override readonly status = 2;
}

/** Standard input has ended. At a menu that is a way to leave; in a game it is a failure. */
export class EndOfInput extends Error {}

/** The player asked to leave the game. */
export class Quit extends Error {}

/** The one of `names` that `given` spells, in any case, or else a {@link WrongCall} that helps. */
export function pickName<Name extends string>(
  kind: string,
  given: string,
  names: readonly Name[],
): Name {
  const wanted = given.trim().toLowerCase().slice(0, 40);
  const name = names.find((candidate) => candidate === wanted);
  if (name) return name;
  const near =
    names.find((candidate) => wanted.length > 2 && candidate.includes(wanted)) ??
    closest(wanted, names);
  const isNear = near.includes(wanted) || distance(wanted, near) <= Math.max(2, near.length / 3);
  const suggestion = wanted && isNear ? ` Did you mean ${near}?` : "";
  const shown = given.length > 40 ? `${given.slice(0, 40)}...` : given;
  throw new WrongCall(`Unknown ${kind} "${shown}".${suggestion} Choose from: ${names.join(", ")}.`);
}
