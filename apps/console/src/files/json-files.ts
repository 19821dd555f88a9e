import { accessSync, closeSync, constants, fstatSync, openSync, readSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import { assertFileSize, FileProblem, parseJsonFile } from "@games/common/json-file";
import { isGameError } from "@games/core";
import writeFileAtomic from "write-file-atomic";
import { Failure } from "../errors";

/**
 * Reads a JSON file and hands its value to `interpret`.
 *
 * @throws A {@link Failure} that names the file and the cause, also for a `GameError` of `interpret`.
 */
export function readJsonFile<Value>(path: string, interpret: (json: unknown) => Value): Value {
  return blameFile(path, () => interpret(parseJsonFile(readBytes(path))));
}

/** Runs `read`, and turns its complaint about a file into a {@link Failure} that names the file. */
export function blameFile<Value>(path: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileProblem) throw new Failure(`${path} ${error.message}`);
    if (isGameError(error)) throw new Failure(`${path}: ${error.message}`);
    throw fileFailure(`Cannot read ${path}`, error);
  }
}

/** Replaces a file in one step, so that no reader and no crash ever meets half of it. */
export function writeJsonFile(path: string, value: unknown): void {
  assertWritable(path);
  try {
    writeFileAtomic.sync(path, `${JSON.stringify(value)}\n`);
  } catch (error) {
    throw fileFailure(`Cannot write ${path}`, error);
  }
}

/** Throws the {@link Failure} that writing would, as far as that can be told without writing. */
export function assertWritable(path: string): void {
  const refuse = (cause: string): never => {
    throw new Failure(`Cannot write ${path}: ${cause}.`);
  };
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /[\\/]$/.test(path)) refuse("it is a folder");
    // A rename would replace a device or a write-protected file, where a plain write would not.
    if (stats && !stats.isFile()) refuse("it is not an ordinary file");
    if (stats) accessSync(path, constants.W_OK);
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw fileFailure(`Cannot write ${path}`, error);
  }
}

/** A system error as a {@link Failure} in plain words. Any other error comes back as it is. */
export function fileFailure(attempt: string, error: unknown): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return cause ? new Failure(`${attempt}: ${cause}.`) : error;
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
