import { getSystemErrorMap } from "node:util";

/** A file that cannot be used. The message is whole: "Cannot write x: permission denied." */
export class FileError extends Error {}

/** Does file work, and turns a system error into a {@link FileError} in plain words. */
export function withFileErrors<Value>(what: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const cause = systemCause(error);
    throw cause ? new FileError(`Cannot ${what}: ${cause}.`) : error;
  }
}

/** The system's own words for an error of its own, such as "no space left on device". */
export function systemCause(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
}
