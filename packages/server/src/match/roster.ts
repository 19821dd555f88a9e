import type { GameTypes, Seat } from "@games/core";
import type { TableStart } from "../rules/jobs";
import { isTableLine, type Line, type Opening } from "./lines";

const SETUP_TYPES = new Set(["open", "sit", "hold", "release", "cancel"]);

/** Who has a seat, and where they are. */
export interface Place {
  /** `null` for a bot, and while it is free. */
  readonly player: string | null;
  readonly name: string;
  readonly isTaken: boolean;
  /** The nodes on which its player has the match open, and since when. */
  readonly nodes: readonly { readonly node: string; readonly at: number }[];
  /** When its player last came or went. */
  readonly since: number;
  /** Which rematch its player has asked for. The first is 0, and one that is called off has a next. */
  readonly rematchRound: number | null;
}

/** The people of a match. It is replaced and never changed, so a write that fails leaves no trace. */
export interface Roster {
  readonly opening: Opening;
  readonly places: readonly Place[];
  readonly isFull: boolean;
  readonly isCancelled: boolean;
  /** While it is held: by which node, since when, and why. */
  readonly hold?: { readonly node: string; readonly at: number; readonly cause: string };
}

/** The roster after the lines. The first line of all is an opening. */
export function rosterAfter(before: Roster | undefined, lines: readonly Line[]): Roster {
  return lines.reduce(take, before as Roster);
}

export function seatOf({ places }: Roster, player: string): Seat | null {
  const seat = places.findIndex((place) => place.player === player);
  return seat < 0 ? null : seat;
}

/** The latest rematch that anyone has asked for. */
export function lastRematchRound({ places }: Roster): number {
  return Math.max(...places.map(({ rematchRound }) => rematchRound ?? 0));
}

/** How to set up the match's table. */
export function tableStartOf(roster: Roster): TableStart {
  const { seed, format, options, version, bots, clock } = roster.opening;
  const setup = {
    // Someone who saw the real deal while waiting could call off the matches that look bad.
    seed: roster.isFull ? seed : "waiting",
    options: options as GameTypes["setup"],
    version,
    format: format ?? (2 as const),
    names: roster.places.map(({ name }) => name),
    bots,
    clock: clock ?? undefined,
  };
  return { setup, isHalted: !roster.isFull || roster.isCancelled || roster.hold !== undefined };
}

/** Whether the line changes how the table is set up. */
export function changesSetup({ type }: Line): boolean {
  return SETUP_TYPES.has(type);
}

function take(roster: Roster, line: Line): Roster {
  if (isTableLine(line)) return roster;
  if (line.type === "open") {
    const places = line.bots.map((bot, seat) => ({
      player: null,
      name: line.names[seat] as string,
      isTaken: bot !== null,
      nodes: [],
      since: line.at,
      rematchRound: null,
    }));
    return withPlaces({ opening: line, isCancelled: false }, places);
  }
  if (line.type === "cancel") return { ...roster, isCancelled: true };
  if (line.type === "hold") return { ...roster, hold: line };
  if (line.type === "release") {
    // Staying away from a held match gives a rival no claim.
    const places = roster.places.map((place) => ({ ...place, since: line.at }));
    return { ...roster, places, hold: undefined };
  }
  const places = [...roster.places];
  const place = places[line.seat] as Place;
  if (line.type === "sit") {
    places[line.seat] = {
      ...place,
      player: line.player,
      name: line.name || place.name,
      isTaken: true,
    };
  } else if (line.type === "rematch") {
    places[line.seat] = { ...place, rematchRound: line.round ?? 0 };
  } else {
    const others = place.nodes.filter(({ node }) => node !== line.node);
    const nodes = line.type === "here" ? others.concat({ node: line.node, at: line.at }) : others;
    places[line.seat] = { ...place, nodes, since: line.at };
  }
  return withPlaces(roster, places);
}

function withPlaces(
  { opening, isCancelled, hold }: Pick<Roster, "opening" | "isCancelled" | "hold">,
  places: readonly Place[],
): Roster {
  return { opening, places, isFull: places.every(({ isTaken }) => isTaken), isCancelled, hold };
}
