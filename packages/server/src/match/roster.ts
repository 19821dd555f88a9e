import type { GameTypes, Seat } from "@games/core";
import type { TableStart } from "../rules/jobs";
import { isTableLine, type Line, type Opening, type RosterLine } from "./lines";

/** Who has a seat, and where they are. */
export interface Place {
  /** Both are `null` while it is free. */
  readonly player: string | null;
  readonly bot: string | null;
  /** What its player is called, or `""` to go by the seat's name. */
  readonly name: string;
  /** The nodes on which its player has the match open, since when, and whether only out of sight. */
  readonly nodes: readonly {
    readonly node: string;
    readonly at: number;
    readonly isHidden?: true;
  }[];
  /** When its player last came or went. */
  readonly since: number;
  /** Whether its player has yet to look at it since the last seat was taken. */
  readonly isAwaited: boolean;
  /** Which rematch its player has asked for. The first is 0, and one that is called off has a next. */
  readonly rematchRound: number | null;
}

/** The people of a match. It is replaced and never changed, so a write that fails leaves no trace. */
export interface Roster {
  readonly opening: Opening;
  readonly places: readonly Place[];
  /** The player who may remove others, add bots and start. */
  readonly host: string | null;
  readonly removed: readonly string[];
  readonly isStarted: boolean;
  /** Rises whenever the table must be set up anew. */
  readonly setups: number;
  readonly cancel?: { readonly seat?: Seat | null };
  /** The last rematch that was called off, and by whom. */
  readonly noRematch?: { readonly seat: Seat | null; readonly round: number };
  /** While it is held: by which node, since when, and why. */
  readonly hold?: { readonly node: string; readonly at: number; readonly cause: string };
}

const FREE: Place = {
  player: null,
  bot: null,
  name: "",
  nodes: [],
  since: 0,
  isAwaited: false,
  rematchRound: null,
};

/** The roster after the lines. The first line of all is an opening. */
export function rosterAfter(before: Roster | undefined, lines: readonly Line[]): Roster {
  return lines.reduce(take, before as Roster);
}

export function seatOf({ places }: Roster, player: string | null): Seat | null {
  const seat = player === null ? -1 : places.findIndex((place) => place.player === player);
  return seat < 0 ? null : seat;
}

export function isTaken({ player, bot }: Place): boolean {
  return player !== null || bot !== null;
}

export function namesOf({ places, opening }: Roster): string[] {
  return places.map(({ name }, seat) => name || (opening.names[seat] as string));
}

/** The latest rematch that anyone has asked for. */
export function lastRematchRound({ places }: Roster): number {
  return Math.max(0, ...places.map(({ rematchRound }) => rematchRound ?? 0));
}

/** How to set up the match's table. */
export function tableStartOf(roster: Roster): TableStart {
  const { opening, places, isStarted, cancel, hold } = roster;
  const setup = {
    // Someone who saw the real deal while waiting could call off the matches that look bad.
    seed: isStarted ? opening.seed : "waiting",
    options: opening.options as GameTypes["setup"],
    version: opening.version,
    format: opening.format ?? (2 as const),
    names: namesOf(roster),
    bots: places.map(({ bot }) => bot),
    clock: opening.clock ?? undefined,
  };
  const isHalted = !isStarted || cancel !== undefined || hold !== undefined;
  return { setup, isHalted, waiting: isStarted ? undefined : opening.fewest ? "open" : "fixed" };
}

function take(roster: Roster, line: Line): Roster {
  if (isTableLine(line)) return roster.isStarted ? roster : setUp(roster, { isStarted: true });
  switch (line.type) {
    case "open": {
      const places = line.bots.map((bot) => changed(FREE, { bot }));
      const host = line.queue || line.reserved ? null : line.owner;
      const opening = changed(line, {});
      return { opening, places, host, removed: [], isStarted: false, setups: 0 };
    }
    case "close": {
      const opening = changed(roster.opening, { ...line.layout, fewest: undefined });
      const places = line.from.map((seat) =>
        changed(roster.places[seat ?? -1] ?? { ...FREE, bot: line.fill ?? null }, {
          isAwaited: false,
        }),
      );
      return setUp(roster, { opening, places });
    }
    case "host":
      return changed(roster, { host: line.player });
    case "no-rematch":
      return line.round < (roster.noRematch?.round ?? 0)
        ? roster
        : changed(roster, { noRematch: line });
    case "cancel":
      return setUp(roster, { cancel: line });
    case "hold":
      return setUp(roster, { hold: line });
    case "release": {
      // Staying away from a held match gives a rival no claim.
      const places = roster.places.map((place) => changed(place, { since: line.at }));
      return setUp(roster, { places, hold: undefined });
    }
    default:
      return takeForSeat(roster, line);
  }
}

function takeForSeat(roster: Roster, line: RosterLine & { seat: Seat }): Roster {
  const places = [...roster.places];
  const place = places[line.seat] as Place;
  if (line.type === "rematch") {
    places[line.seat] = changed(place, { rematchRound: line.round ?? 0 });
    return changed(roster, { places });
  }
  if (line.type === "here" || line.type === "gone") {
    const others = place.nodes.filter(({ node }) => node !== line.node);
    const nodes = line.type === "here" ? others.concat(line) : others;
    const isAwaited = place.isAwaited && nodes.every(({ isHidden }) => isHidden);
    places[line.seat] = changed(place, { nodes, since: line.at, isAwaited });
    return changed(roster, { places });
  }
  if (line.type === "sit") {
    const old = seatOf(roster, line.player);
    const moved = old === null ? FREE : places.splice(old, 1, FREE)[0];
    const { player, name, at: since } = line;
    places[line.seat] = changed(moved as Place, { player, name, since });
  } else {
    places[line.seat] = line.type === "bot" ? { ...FREE, bot: line.bot } : FREE;
  }
  const isBarred = line.type === "remove" && place.player !== null;
  return setUp(roster, {
    places: places.map((one) =>
      changed(one, { isAwaited: !!one.player && one.nodes.every(({ isHidden }) => isHidden) }),
    ),
    removed: isBarred ? roster.removed.concat(place.player) : roster.removed,
  });
}

function setUp(roster: Roster, changes: Partial<Roster>): Roster {
  return changed(roster, { ...changes, setups: roster.setups + 1 });
}

/** A spread would give the copies many shapes in V8, and every move reads them many times. */
function changed<Value extends object>(value: Value, changes: Partial<NoInfer<Value>>): Value {
  return Object.assign({}, value, changes);
}
