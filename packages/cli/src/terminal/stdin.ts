// The one owner of standard input. A command takes it as lines or as keys, never as both.
import { type Key, KeyDecoder } from "./key-decoder";
import { LineDecoder } from "./line-decoder";

/** How long an escape waits for the rest of its sequence before it counts as the Esc key. */
const ESCAPE_WAIT_MS = 50;

/** The lines of standard input, without their ends. Leaving the loop releases the input. */
export async function* readLines(): AsyncGenerator<string, void> {
  const decoder = new LineDecoder();
  try {
    for await (const chunk of process.stdin) yield* decoder.push(chunk);
  } catch {
    // Input that cannot be read, such as a folder or a terminal that hung up, has ended.
  }
  yield* decoder.end();
}

/**
 * Puts the terminal in raw mode and reports each key, then nothing if the input ends.
 * Returns how to stop and undo it.
 */
export function readKeys(listener: (key?: Key) => void): () => void {
  const { stdin } = process;
  const decoder = new KeyDecoder();
  let timer: NodeJS.Timeout | undefined;
  const report = (keys: Key[]): void => {
    for (const key of keys) listener(key);
  };
  const onData = (chunk: Buffer): void => {
    clearTimeout(timer);
    report(decoder.push(chunk));
    if (decoder.isWaiting) timer = setTimeout(() => report(decoder.flush()), ESCAPE_WAIT_MS);
  };
  const onEnd = (): void => listener();
  stdin.on("error", onEnd).on("end", onEnd).on("data", onData).setRawMode(true).resume();
  return () => {
    clearTimeout(timer);
    stdin.setRawMode(false).off("data", onData).off("end", onEnd).off("error", onEnd).pause();
  };
}
