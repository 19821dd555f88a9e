// A message, either way, is its kind and its body's length as 32-bit numbers, and then the body.
// `python/games_gym/_process.py` is the other end.
import { Writable } from "node:stream";

export const PROTOCOL = 1;
/** Only replies are `masked` or `error`, and their body is a message in JSON. */
export const KINDS = { json: 0, numbers: 1, masked: 2, error: 3 } as const;
export const HEADER = 8;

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

/** The requests on standard input. The next is sent only after the reply, so no chunk spans two. */
export async function* requests(): AsyncGenerator<{ kind: number; body: Buffer }> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of process.stdin) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length < HEADER || bytes.length < HEADER + bytes.readUInt32LE(4)) continue;
    yield { kind: bytes.readUInt32LE(0), body: bytes.subarray(HEADER) };
    bytes = Buffer.alloc(0);
  }
}

/** Writes to the real standard output. Its own `write` leads to standard error, for games that print. */
export function send(bytes: Buffer): Promise<unknown> {
  return new Promise((done) =>
    Reflect.apply(Writable.prototype.write, process.stdout, [bytes, done]),
  );
}
