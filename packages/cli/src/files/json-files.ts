import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { FileProblem, LARGEST_FILE, parseJsonFile } from "@games/common/json-file";
import { isGameError } from "@games/core";
import { Failure, fileFailure } from "../errors";

/**
 * Reads a JSON file and hands its value to `interpret`.
 *
 * @throws A {@link Failure} that names the file and the cause, also for a `GameError` of `interpret`.
 */
export function readJsonFile<Value>(path: string, interpret: (json: unknown) => Value): Value {
  try {
    return interpret(parseJsonFile(readBytes(path)));
  } catch (error) {
    if (error instanceof FileProblem) throw new Failure(`${path} ${error.message}`);
    if (isGameError(error)) throw new Failure(`${path}: ${error.message}`);
    throw fileFailure(`Cannot read ${path}`, error);
  }
}

/** Stops one byte past the limit, because a pipe or a device does not tell its size and may never end. */
function readBytes(path: string): Uint8Array {
  const file = openSync(path, "r");
  try {
    const stats = fstatSync(file);
    if (stats.isDirectory()) throw new FileProblem("is a folder, not a file.");
    const expected = (stats.isFile() && stats.size) || LARGEST_FILE;
    const buffer = Buffer.allocUnsafe(Math.min(expected, LARGEST_FILE) + 1);
    for (let size = 0; ; ) {
      const length = readSync(file, buffer, size, buffer.length - size, null);
      if (length === 0) return buffer.subarray(0, size);
      size += length;
    }
  } finally {
    closeSync(file);
  }
}
