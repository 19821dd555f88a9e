// A message, either way, is its kind and its body's length as 32-bit numbers, and then the body.
// `python/games_gym/_process.py` is the other end.
import { readSync, writeSync } from "node:fs";

export const PROTOCOL = 1;
/** Only replies are `masked` or `error`, and their body is a message in JSON. */
export const KINDS = { json: 0, numbers: 1, masked: 2, error: 3 } as const;
export const HEADER = 8;

interface Pipe {
  _handle?: { setBlocking(isBlocking: boolean): void };
}

/** A message whose body is yet to be filled in. */
export function blankMessage(kind: number, length: number): Buffer {
  const bytes = Buffer.alloc(HEADER + length);
  bytes.writeUInt32LE(kind, 0);
  bytes.writeUInt32LE(length, 4);
  return bytes;
}

export function jsonMessage(value: unknown, kind: number = KINDS.json): Buffer {
  const text = JSON.stringify(value);
  const bytes = blankMessage(kind, Buffer.byteLength(text));
  bytes.write(text, HEADER);
  return bytes;
}

/**
 * The requests on standard input. The next is sent only after the reply, so no read spans two.
 * It blocks, as there is nothing else to do, and a stream would cost more than a step.
 */
export function* requests(): Generator<{ kind: number; body: Buffer }> {
  // Node makes its pipes non-blocking, and only their handles can undo that. A file has none.
  for (const stream of [process.stdin, process.stdout]) (stream as Pipe)._handle?.setBlocking(true);
  let bytes = Buffer.alloc(2 ** 16);
  for (let filled = 0; ; ) {
    const count = readSync(0, bytes, filled, bytes.length - filled, null);
    if (count === 0) return;
    filled += count;
    if (filled < HEADER) continue;
    const end = HEADER + bytes.readUInt32LE(4);
    if (end > bytes.length) bytes = Buffer.concat([bytes], end);
    if (filled < end) continue;
    yield { kind: bytes.readUInt32LE(0), body: bytes.subarray(HEADER, end) };
    filled = 0;
  }
}

/** Writes to the real standard output. `process.stdout` leads to standard error, for games that print. */
export function send(bytes: Buffer): void {
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
}
