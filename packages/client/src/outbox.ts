import type { GameError } from "@games/core";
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
  readonly #settings: ClientSettings;
  readonly #key: string;

  constructor(site: string, settings: ClientSettings) {
    this.#settings = settings;
    this.#key = `games-unsent-${VERSION} ${site}`;
  }

  read(): Letter[] {
    try {
      const json = this.#settings.storage?.getItem(this.#key) ?? "[]";
      return JSON.parse(json).filter((letter: Letter | null) => letter?.key);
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

  /** A request that the client closes on stays. One that no caller waits for any more is reported. */
  giveUp(letter: Letter, error: GameError, isReported: boolean): void {
    if (error.fault === "closed") return;
    this.remove(letter);
    if (isReported) this.#settings.onUndelivered?.(letter, error);
  }

  #change(change: (letters: Letter[]) => Letter[]): void {
    try {
      this.#settings.storage?.setItem(this.#key, JSON.stringify(change(this.read())));
    } catch {
      // The storage is full or forbidden. The request is still sent while this client lives.
    }
  }
}
