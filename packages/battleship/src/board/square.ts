import { readCoordinate } from "../notation/cells";
import { printingAs } from "./printing-as";

/** What is on a square. Compare with `===`. It prints as its character. */
export interface SquareStatus {
  /** The status as a word, for a label or a CSS class. */
  readonly name: "empty" | "ship" | "hit" | "missed";
  /** The Unicode character that stands for the status. */
  getCharacter(): string;
}

function status(name: SquareStatus["name"], character: string): SquareStatus {
  const getCharacter = (): string => character;
  return printingAs({ name, getCharacter }, getCharacter);
}

/** The four statuses of a square, drawn as `·`, `■`, `✕` and `○`. */
export const SquareStatus: Readonly<Record<"Empty" | "Ship" | "Hit" | "Missed", SquareStatus>> =
  /* @__PURE__ */ Object.freeze({
    Empty: /* @__PURE__ */ status("empty", "·"),
    Ship: /* @__PURE__ */ status("ship", "■"),
    Hit: /* @__PURE__ */ status("hit", "✕"),
    Missed: /* @__PURE__ */ status("missed", "○"),
  });

/** One square of an ocean. */
export class Square {
  /** The column, from 0. */
  readonly x: number;
  /** The row, from 0. */
  readonly y: number;
  #status = SquareStatus.Empty;

  /** An empty square. Both coordinates are from 0 to 25. */
  constructor(x: number, y: number) {
    this.x = readCoordinate(x, "x");
    this.y = readCoordinate(y, "y");
  }

  /** What is on the square. */
  get status(): SquareStatus {
    return this.#status;
  }

  /** The character of its status. */
  get symbol(): string {
    return this.#status.getCharacter();
  }

  /** Puts part of a ship here. */
  occupy(): void {
    this.#status = SquareStatus.Ship;
  }

  /** Takes a shot, and says whether a ship is here. */
  strike(): boolean {
    const hit = this.#status === SquareStatus.Ship || this.#status === SquareStatus.Hit;
    this.#status = hit ? SquareStatus.Hit : SquareStatus.Missed;
    return hit;
  }

  /** Its symbol, so that a row of squares can be joined into a line. */
  toString(): string {
    return this.symbol;
  }
}
