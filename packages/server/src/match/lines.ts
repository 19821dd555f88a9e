// A match is a log of these lines, stored as JSON. A change to them needs a new schema version.
import type { GameTypes, Seat } from "@games/core";
import type { Entry, TimeControl } from "@games/table";
import type { Seen } from "../rules/checksum";
import type { Ending, Layout, Past } from "../rules/jobs";

/** A match's first line. It holds every secret. */
export interface Opening extends Layout {
  readonly type: "open";
  readonly at: number;
  readonly game: string;
  readonly version: number;
  readonly seed: string;
  /** As in its record. Before schema 3 there was none, and the seed was for the first generator. */
  readonly format?: 3;
  readonly clock: TimeControl | null;
  readonly bots: readonly (string | null)[];
  /** In an open room, with how few seats its host may start it. */
  readonly fewest?: number;
  /** In a rematch, the match before, and which of its rematches this is. */
  readonly after?: { readonly match: string; readonly round: number };
  /** In a rematch, the player for whom each seat is kept. */
  readonly reserved?: readonly (string | null)[];
  /** The player who made it. */
  readonly owner: string;
  readonly isOwnerSeated?: boolean;
  readonly invite: string | null;
  /** In a quick match, a hash of what its players asked for. */
  readonly queue: string | null;
  readonly isPublic: boolean;
}

/**
 * A line about the people at a table. `here` and `gone` say on which nodes a seat has it open. `hold`
 * says that a node's rules do not replay the match, and `release` that they do again. A player who
 * `sit`s gives up any other seat. `close` fits an open room to its players: each new seat is the old
 * one in `from`, or the bot `fill`. A match starts with its table's first line.
 */
export type RosterLine =
  | Opening
  | ({ readonly at: number; readonly request?: string } & (
      | {
          readonly type: "sit";
          readonly seat: Seat;
          readonly player: string;
          readonly name: string;
        }
      | { readonly type: "bot"; readonly seat: Seat; readonly bot: string }
      | { readonly type: "leave" | "remove"; readonly seat: Seat }
      | { readonly type: "host"; readonly player: string }
      | {
          readonly type: "close";
          readonly from: readonly (Seat | null)[];
          readonly fill?: string;
          readonly layout: Layout;
        }
      | { readonly type: "no-rematch"; readonly seat: Seat | null; readonly round: number }
      | {
          readonly type: "here" | "gone";
          readonly seat: Seat;
          readonly node: string;
          readonly isHidden?: true;
        }
      | { readonly type: "rematch"; readonly seat: Seat; readonly round?: number }
      | { readonly type: "hold"; readonly node: string; readonly cause: string }
      | { readonly type: "release" }
      | { readonly type: "cancel"; readonly seat?: Seat | null }
    ));

/** A table's entry. One from a client has the `request` that made it, so that it counts once. */
export type TableLine = Entry<GameTypes> & {
  readonly request?: string;
  readonly isTyped?: boolean;
};

/** The last line of a commit that changes the table also says what the players then saw. */
export type Line = (RosterLine | TableLine) & { readonly seen?: Seen; readonly ending?: Ending };

const TABLE_TYPES = new Set(["time", "resign", "offer", "answer", "pause", "resume"]);

export function isTableLine(line: Line): line is TableLine {
  return line.type === "act" || TABLE_TYPES.has(line.type);
}

/** A commit's lines as they are stored, with a verdict's mark in the last. */
export function toTexts(lines: readonly Line[], mark: string | undefined): string[] {
  const texts = lines.map((line) => JSON.stringify(line));
  // `join` copies. A template would keep the whole batch of replies alive with the line.
  if (mark) texts.push([texts.pop()?.slice(0, -1), `${mark}}`].join());
  return texts;
}

/** Whole commits' lines, as a table takes them. */
export function toPast(lines: readonly Line[]): Past {
  const marked = lines.filter((line) => line.seen);
  const { seen, ending } = marked.at(-1) ?? {};
  const keys = marked.flatMap((line) => line.seen?.keys ?? []);
  const entries = lines.filter(isTableLine).map(toEntry);
  return { entries, seen: seen && { sum: seen.sum, keys }, outcome: ending?.outcome, ending };
}

/** A line as the table takes it. */
export function toEntry(line: Line & TableLine): TableLine {
  if (line.type !== "act") {
    const { request: _, seen: _seen, ending: _ending, ...entry } = line;
    return entry;
  }
  // Written out for the commonest line, as a rest or a spread takes V8 many times as long.
  const { type, at, seat, action, revision, isTyped } = line;
  return { type, at, seat, action, revision, isTyped };
}
