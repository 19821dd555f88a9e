import type { Writable } from "../types";
import type { Append } from "./store";

/** The end of a match's log that is in the journal alone. It is one append, which grows. */
type Tail = Writable<Append> & { readonly lines: string[] };

/**
 * What SQLite's journal table holds, by match. To file an append changes two or three pages of
 * the file, and a match on ticks has eight a second. So all of a commit's appends to busy matches
 * are stored as one row of the journal, and are filed later, many at once.
 */
export class Journal {
  /** Whether the table has no row. */
  isEmpty = true;
  /** The matches that were written lately. */
  readonly #tails = new Map<string, Tail>();

  /** Takes in the table's rows, less what has been filed since they were written. */
  constructor(rows: readonly string[], filedLength: (match: string) => number) {
    for (const append of rows.flatMap(parseRow)) {
      if (!this.#tails.has(append.match)) this.follow(append.match, filedLength(append.match));
      this.isEmpty = false;
      this.take(append);
    }
  }

  /** From now on it takes the appends to a match, whose filed log has that length. */
  follow(match: string, length: number): void {
    this.#tails.set(match, { match, from: length, lines: [], at: 0, due: null, waitingFor: "" });
  }

  /** Takes an append if it only adds lines, at the end of a log that is followed. */
  take({ match, from, lines, at, due, waitingFor, listing, member }: Append): boolean {
    const tail = this.#tails.get(match);
    if (!tail || listing || member || from !== tail.from + tail.lines.length) return false;
    for (const line of lines) tail.lines.push(line);
    tail.at = at;
    tail.due = due;
    tail.waitingFor = waitingFor;
    this.isEmpty = false;
    return true;
  }

  linesOf(match: string): readonly string[] {
    return this.#tails.get(match)?.lines ?? [];
  }

  /** Gives up a match's lines, if it has any, to be filed. A match that had none is followed no more. */
  release(match: string): Append[] {
    const tail = this.#tails.get(match);
    if (!tail?.lines.length) {
      this.#tails.delete(match);
      return [];
    }
    this.follow(match, tail.from + tail.lines.length);
    return [tail];
  }

  releaseAll(): Append[] {
    this.isEmpty = true;
    return [...this.#tails.keys()].flatMap((match) => this.release(match));
  }
}

/** A row has a line of text for each append, with tabs between its fields. JSON holds neither. */
export function makeRow(appends: readonly Append[]): string {
  let row = "";
  for (const { match, from, at, due, waitingFor, lines } of appends) {
    row += `${match}\t${from}\t${at}\t${due}\t${waitingFor}\t${lines.join("\t")}\n`;
  }
  return row;
}

function parseRow(row: string): Append[] {
  return row
    .trimEnd()
    .split("\n")
    .map((text) => {
      const [match = "", from, at, due = "", waitingFor = "", ...lines] = text.split("\t");
      return { match, from: Number(from), at: Number(at), due: JSON.parse(due), waitingFor, lines };
    });
}
