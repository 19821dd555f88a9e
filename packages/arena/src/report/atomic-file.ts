import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { withFileErrors } from "../errors";

const BUFFERED = 65_536;

/** A file that is written piece by piece, and replaces the old one only once it is whole. */
export class AtomicFile {
  readonly #path: string;
  readonly #temporary: string;
  readonly #file: number;
  #buffer = "";

  constructor(path: string) {
    this.#path = path;
    this.#temporary = `${path}.writing`;
    this.#file = withFileErrors(`write ${path}`, () => openSync(this.#temporary, "w"));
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
