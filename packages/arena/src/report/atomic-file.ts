import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { withFileErrors } from "../errors";

const BUFFERED = 65_536;

/** A file that is written piece by piece, and replaces the old one only once it is whole. */
export class AtomicFile {
  readonly #path: string;
  readonly #temporary: string;
  readonly #file: number;
  #buffer = "";

  /** A private file is for its owner's eyes only. */
  constructor(path: string, { isPrivate = false } = {}) {
    this.#path = path;
    this.#temporary = `${path}.writing`;
    this.#file = withFileErrors(`write ${path}`, () => {
      // One that a kill left behind would keep its mode.
      rmSync(this.#temporary, { force: true });
      return openSync(this.#temporary, "wx", isPrivate ? 0o600 : 0o666);
    });
  }

  write(text: string): this {
    this.#buffer += text;
    if (this.#buffer.length > BUFFERED) this.#flush();
    return this;
  }

  finish(): void {
    this.#flush();
    withFileErrors(`write ${this.#path}`, () => {
      fsyncSync(this.#file);
      closeSync(this.#file);
      renameSync(this.#temporary, this.#path);
    });
  }

  #flush(): void {
    try {
      withFileErrors(`write ${this.#path}`, () => writeFileSync(this.#file, this.#buffer));
    } catch (error) {
      closeSync(this.#file);
      rmSync(this.#temporary, { force: true });
      throw error;
    }
    this.#buffer = "";
  }
}
