// An action of a game with moves, as in `offer give=[ore,wool] note="last one" price=2`. Names and
// lists are sorted, and text is quoted unless it is one plain word. Records depend on this form.
import { GameError } from "../game-error";
import { show } from "../show";
import type { Choice, Item, Values } from "./prompt";

/** Room for a longest text of which every character is escaped, and more. */
export const LONGEST_ACTION = 10_000;
export const NAME = /^\p{L}[\p{L}\p{N}_-]*$/u;

// Not by Unicode's categories, which grow: an action must be spelt the same on every engine.
const BARE = /^[!#-+\--<>-Z^-~\u00c0-\u024f\u0370-\u052f\u2600-\u26ff]+$/;
const LITERAL = /^(?:true|false|-?\d+(?:\.\d+)?(?:e[+-]\d+)?)$/;
const TOKEN = /"(?:[^"\\]|\\.)*"|[=[\]]|[^\s,=[\]"]+|"/gs;

export function writeItem(item: Item): string {
  const isPlain = typeof item !== "string" || (BARE.test(item) && !LITERAL.test(item));
  return isPlain ? `${item}` : JSON.stringify(item);
}

/** The order of a list in an action: numbers by size, and then the rest by their characters. */
export function compareItems(a: Item, b: Item): number {
  const [first, second] = typeof a === typeof b ? [a, b] : [typeof a, typeof b];
  return first < second ? -1 : first > second ? 1 : 0;
}

/** The canonical action for a move and what was chosen. */
export function writeAction(move: string, args: Values = {}): string {
  let action = move;
  for (const name of Object.keys(args).sort()) {
    const value = args[name];
    if (value === undefined) continue;
    const written =
      typeof value === "object"
        ? `[${[...value].sort(compareItems).map(writeItem).join()}]`
        : writeItem(value);
    action += ` ${name}=${written}`;
  }
  return action;
}

/** Takes apart an action in the form above, whatever its order and spacing, or gives `undefined`. */
export function splitAction(action: string): Choice | undefined {
  const [move, ...tokens] = action.match(TOKEN) ?? [];
  const args = new Map<string, Item | Item[]>();
  for (let at = 0; at < tokens.length; at++) {
    const name = tokens[at] as string;
    if (!NAME.test(name) || args.has(name) || tokens[++at] !== "=") return undefined;
    const isList = tokens[++at] === "[";
    const end = isList ? tokens.indexOf("]", ++at) : at + 1;
    const items = tokens.slice(at, end).map(readItem);
    if (end < 0 || end > tokens.length || items.includes(undefined)) return undefined;
    args.set(name, isList ? (items as Item[]).sort(compareItems) : (items[0] as Item));
    if (isList) at = end;
  }
  return move === undefined ? undefined : { move, args: Object.fromEntries(args) };
}

function readItem(token: string): Item | undefined {
  if (/^[=[\]]$/.test(token)) return undefined;
  if (!token.startsWith('"') && !LITERAL.test(token)) return intern(token);
  try {
    const item: Item = JSON.parse(token);
    // Adding 0 turns -0, which JSON cannot keep, into 0.
    return typeof item !== "number" ? item : Number.isFinite(item) ? item + 0 : token;
  } catch {
    // A number such as 007 is a word.
    return token.startsWith('"') ? undefined : token;
  }
}

/** The engine's one copy of a text, which it compares by address. A key is such a copy. */
export function intern(text: string): string {
  // Without a prototype it is a hash table. Any other object would get a hidden class for each text.
  return Object.keys({ __proto__: null, [text]: 0 })[0] as string;
}

/** How many actions are remembered. A checked step reads its action three times. */
const REMEMBERED = 4096;

interface Reading extends Choice {
  readonly action: string;
}

/** Reads the actions of one game. What it gives is shared, so it must not be changed. */
export class ActionReader {
  readonly #moves: readonly string[];
  readonly #known = new Map<string, Reading>();
  #last: Reading | undefined;

  constructor(moves: readonly string[]) {
    this.#moves = moves;
  }

  /** The move that a word names, in any case. */
  moveNamed(word: string): string | undefined {
    const lower = word.toLowerCase();
    return this.#moves.includes(word)
      ? word
      : this.#moves.find((move) => move.toLowerCase() === lower);
  }

  /** The choice that the text spells, and its canonical `action`. It throws `bad-action`. */
  read(text: string): Reading {
    if (this.#last && text === this.#last.action) return this.#last;
    this.#last = this.#known.get(text) ?? this.#readAnew(text);
    return this.#last;
  }

  #readAnew(text: string): Reading {
    if (typeof text !== "string" || text.length > LONGEST_ACTION) {
      throw new GameError(
        "bad-action",
        `A move must be text of up to ${LONGEST_ACTION} characters, not ${show(text)}.`,
      );
    }
    const word = /[^\s,]*/.exec(text.trimStart())?.[0] ?? "";
    const move = this.moveNamed(word);
    if (move === undefined) {
      throw new GameError(
        "bad-action",
        `There is no move ${show(word)}. The moves are: ${this.#moves.join(", ")}.`,
      );
    }
    const args = splitAction(text)?.args;
    if (!args) {
      const form = `${move} name=value list=[one,two]`;
      throw new GameError("bad-action", `${show(text)} must name each argument, as in: ${form}`);
    }
    const choice = { move, args, action: intern(writeAction(move, args)) };
    if (this.#known.size === REMEMBERED) this.#known.clear();
    if (text.length < 100) this.#known.set(intern(text), choice);
    return choice;
  }
}
