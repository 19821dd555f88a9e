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
