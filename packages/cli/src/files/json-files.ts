import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { assertFileSize, FileProblem, parseJsonFile } from "@games/common/json-file";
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

/** Reads in pieces, because a pipe or a device does not tell its size and may never end. */
function readBytes(path: string): Uint8Array {
  const file = openSync(path, "r");
  try {
    const stats = fstatSync(file);
    if (stats.isDirectory()) throw new FileProblem("is a folder, not a file.");
    assertFileSize(stats.size);
    const buffer = Buffer.allocUnsafe(65_536);
    const pieces: Buffer[] = [];
    let size = 0;
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      size += length;
      assertFileSize(size);
      pieces.push(Buffer.from(buffer.subarray(0, length)));
    }
    return Buffer.concat(pieces);
  } finally {
    closeSync(file);
  }
}
