import { execFileSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, readSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** What a pipe holds on Linux. */
const PIPE_BYTES = 65_536;

/**
 * A program's standard input. It is a named pipe, of which we can read too, and so can tell whether
 * the program has taken what we wrote. That shows when it has started, with no handshake to get
 * wrong, and tells a program that thinks from one that waits because it did not flush.
 */
export class InputPipe {
  /** The end to give to the program. Close it then. */
  readonly farEnd: number;
  #file: number | null;
  /** What did not fit in the pipe. */
  #backlog: Buffer | null = null;
  #isEnding = false;

  constructor() {
    const folder = mkdtempSync(join(tmpdir(), "games-arena-"));
    try {
      const path = join(folder, "input");
      execFileSync("mkfifo", [path]);
      this.#file = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
      this.farEnd = openSync(path, constants.O_RDONLY);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  write(text: string): void {
    const bytes = Buffer.from(text);
    if (this.#backlog) this.#backlog = Buffer.concat([this.#backlog, bytes]);
    else this.#send(bytes);
  }

  /** Whether all has been read. What has not is taken out and put back, so keep that short. */
  isEmpty(): boolean {
    if (this.#backlog || this.#file === null) return false;
    const file = this.#file;
    const unread = Buffer.allocUnsafe(PIPE_BYTES);
    const length = unlessBlocked(() => readSync(file, unread));
    if (length > 0) this.#send(unread.subarray(0, length));
    return length === 0;
  }

  /** Closes once all has been written, so that the program's last line is whole. */
  end(): void {
    this.#isEnding = true;
    if (!this.#backlog) this.destroy();
  }

  destroy(): void {
    if (this.#file !== null) closeSync(this.#file);
    this.#file = null;
  }

  #send(bytes: Buffer): void {
    const file = this.#file;
    if (file === null) return;
    const written = unlessBlocked(() => writeSync(file, bytes));
    this.#backlog = written < bytes.length ? bytes.subarray(written) : null;
    if (this.#backlog) setTimeout(() => this.#send(this.#backlog as Buffer), 1);
    else if (this.#isEnding) this.destroy();
  }
}

/** How many bytes a read or a write moved: none if it would have had to wait. */
function unlessBlocked(move: () => number): number {
  try {
    return move();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EAGAIN") return 0;
    throw error;
  }
}
