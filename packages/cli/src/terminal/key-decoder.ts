import { StringDecoder } from "node:string_decoder";

/** What a person did at the terminal. */
export type Key =
  /** A printable character. */
  | { readonly type: "text"; readonly text: string }
  /** `"enter"`, `"up"`, `"ctrl-c"` and so on. */
  | { readonly type: "key"; readonly name: string }
  /** A press of the left button, counted from 0 at the top left. */
  | { readonly type: "click"; readonly column: number; readonly row: number };

const ESCAPE = "\x1b";
const LONGEST_SEQUENCE = 64;

const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
};

const SEQUENCES: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  "1~": "home",
  "7~": "home",
  "4~": "end",
  "8~": "end",
  "3~": "delete",
  "5~": "page-up",
  "6~": "page-down",
};

/** The letters of other alphabets on the keys that games use, each row beside `LATIN_KEYS`. */
const LATIN_KEYS = "asdfhjklqpnb";
const LAYOUTS = ["фываролдйзти", "фіваролдйзти", "ασδφηξκλqπνβ", "שדגכיחלךqפמנ", "شسيباتنمضحىb"];

/** The sequences that may follow an escape. */
const SEQUENCE_KINDS = [
  /\[M[ -\uffff]{3}/, // An old-style mouse report.
  /\[\[[A-E]/, // A function key of the Linux console.
  /\[\d+\$/, // rxvt's Shift with a key.
  /\[(?![M[])[0-?]*[ -/]*[@-~]/, // CSI: parameters, intermediate bytes and a final byte.
  /O[@-~]/, // SS3.
];
const WHOLE = new RegExp(`^(?:${SEQUENCE_KINDS.map(({ source }) => source).join("|")})`);
/** The start of one of those, or nothing yet. */
const UNFINISHED = /^(?:\[M[ -\uffff]{0,2}|\[\[|\[[0-?]*[ -/]*|O|)$/;

/** Turns a raw terminal's bytes into keys. A chunk may hold many keys, or a part of one. */
export class KeyDecoder {
  readonly #utf8 = new StringDecoder("utf8");
  #pending = "";
  #afterReturn = false;

  /** Whether an escape waits for more. If no more comes soon, call {@link flush}. */
  get isWaiting(): boolean {
    return this.#pending !== "";
  }

  push(chunk: Uint8Array): Key[] {
    const text = this.#pending + this.#utf8.write(Buffer.from(chunk));
    const keys: Key[] = [];
    this.#pending = "";
    for (let index = 0; index < text.length; ) {
      const character = String.fromCodePoint(text.codePointAt(index) ?? 0);
      index += character.length;
      // Of CR LF, only the CR is Enter.
      const isSecondHalf = this.#afterReturn && character === "\n";
      this.#afterReturn = character === "\r";
      if (character !== ESCAPE) {
        if (!isSecondHalf) keys.push(...fromCharacter(character));
        continue;
      }
      const rest = text.slice(index, index + LONGEST_SEQUENCE);
      const sequence = WHOLE.exec(rest)?.[0];
      if (!sequence && rest.length < LONGEST_SEQUENCE && UNFINISHED.test(rest)) {
        this.#pending = ESCAPE + rest;
        break;
      }
      keys.push(...(sequence ? fromSequence(sequence) : named("escape")));
      index += sequence?.length ?? 0;
    }
    return keys;
  }

  /** Gives up waiting: a lone escape was the Esc key, and a broken sequence is dropped. */
  flush(): Key[] {
    const pending = this.#pending;
    this.#pending = "";
    return named(pending === ESCAPE ? "escape" : undefined);
  }
}

/** A key's name, or the small Latin letter in its place. A click, or no key, gives `""`. */
export function nameOf(key: Key | undefined): string {
  if (key?.type !== "text") return key?.type === "key" ? key.name : "";
  const letter = key.text.toLowerCase();
  const layout = LAYOUTS.find((letters) => letters.includes(letter));
  return layout ? LATIN_KEYS.charAt(layout.indexOf(letter)) : letter;
}

function named(name: string | undefined): Key[] {
  return name ? [{ type: "key", name }] : [];
}

function fromCharacter(character: string): Key[] {
  if (!/\p{Cc}/u.test(character)) return [{ type: "text", text: character }];
  const code = character.charCodeAt(0);
  // Ctrl with a letter sends the capital's code less 64.
  const withControl = code < 32 ? `ctrl-${String.fromCharCode(code + 64).toLowerCase()}` : "";
  return named(CONTROLS[character] ?? withControl);
}

function fromSequence(sequence: string): Key[] {
  const mouse = /^\[<(\d{1,5});(\d{1,5});(\d{1,5})M$/.exec(sequence);
  if (mouse) return fromMouse(mouse.slice(1).map(Number));
  if (sequence.startsWith("[M")) {
    // The button, the column and the row are a character each, counted from the space.
    return fromMouse([2, 3, 4].map((index) => sequence.charCodeAt(index) - 32));
  }
  // In application mode, the keypad sends each of its characters 64 higher.
  if (/^O[Mj-y]$/.test(sequence)) {
    return fromCharacter(String.fromCharCode(sequence.charCodeAt(1) - 64));
  }
  // Modifiers are ignored: Shift with an arrow is the arrow.
  const [, number, letter] =
    /^[[O](?:(\d+)(?:;\d+)?[~$^@]|(?:1;\d+)?([A-Za-d]))$/.exec(sequence) ?? [];
  return named(SEQUENCES[letter?.toUpperCase() ?? `${number}~`]);
}

function fromMouse([button = 0, column = 0, row = 0]: number[]): Key[] {
  // Shift, Alt and Ctrl.
  const modifiers = 4 | 8 | 16;
  const isLeftPress = (button & ~modifiers) === 0 && column > 0 && row > 0;
  return isLeftPress ? [{ type: "click", column: column - 1, row: row - 1 }] : [];
}
