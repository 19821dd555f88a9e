import type { ClientSettings, UnsentRequest } from "./types";

const VERSION = 1;

/** A request, with all that another client needs to repeat it. */
export interface Letter extends UnsentRequest {
  /** What the server knows it by. */
  readonly key: string;
  readonly values: readonly unknown[];
  readonly words?: true;
}

/** The unanswered requests in a page's storage. It is read for each change, as tabs may share it. */
export class Outbox {
  readonly #storage: ClientSettings["storage"];
  readonly #key: string;

  constructor(site: string, storage: ClientSettings["storage"]) {
    this.#storage = storage;
    this.#key = `games-unsent-${VERSION} ${site}`;
  }

  read(): Letter[] {
    try {
      return JSON.parse(this.#storage?.getItem(this.#key) ?? "[]").filter(
        (letter: Letter | null) => letter?.key,
      );
    } catch {
      return [];
    }
  }

  add(letter: Letter): void {
    this.#change((letters) => [...letters, letter]);
  }

  remove({ key }: Letter): void {
    this.#change((letters) => letters.filter((letter) => letter.key !== key));
  }

  #change(change: (letters: Letter[]) => Letter[]): void {
    try {
      this.#storage?.setItem(this.#key, JSON.stringify(change(this.read())));
    } catch {
      // The storage is full or forbidden. The request is still sent while this client lives.
    }
  }
}
