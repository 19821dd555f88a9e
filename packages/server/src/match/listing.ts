import type { MatchStatus, MatchSummary } from "@games/client";
import type { TableState } from "../rules/jobs";
import type { Listing, SummaryRow } from "../store/store";
import { isTaken, namesOf, type Roster } from "./roster";

type Stored = Pick<MatchSummary, "names" | "bots" | "clock" | "outcome"> &
  Partial<Pick<MatchSummary, "teams" | "options" | "isOpen">> & {
    readonly players: readonly (string | null)[];
    /** Who made it without taking a seat. Before schema 3, nobody could give a seat up. */
    readonly maker?: string | null;
  };

export function statusOf(roster: Roster, { outcome, change }: TableState): MatchStatus {
  if (roster.cancel) return "cancelled";
  if (!roster.isStarted) return "waiting";
  if (outcome) return "over";
  return roster.hold || change ? "held" : "playing";
}

export function toListing(roster: Roster, state: TableState): Listing {
  const { game, isPublic, invite, queue, clock, teams, shown, fewest, owner } = roster.opening;
  const names = namesOf(roster);
  const status = statusOf(roster, state);
  const summary: Stored = {
    players: roster.places.map(({ player }) => player),
    maker: roster.opening.isOwnerSeated ? null : owner,
    names: roster.places.map((place, seat) => (isTaken(place) ? (names[seat] as string) : null)),
    bots: roster.places.map(({ bot }) => bot),
    clock,
    teams,
    options: shown,
    isOpen: fewest !== undefined,
    outcome: state.outcome,
  };
  return {
    game,
    status,
    isPublic: isPublic ? 1 : 0,
    invite,
    queue: status === "waiting" ? queue : null,
    summary: JSON.stringify(summary),
  };
}

/** The outcome in a match's row, which is all that says so of a match from before schema 3. */
export function outcomeIn(row: SummaryRow): Stored["outcome"] {
  return (JSON.parse(row.summary) as Stored).outcome;
}

/** Whether a match that a player was once in is still theirs. */
export function isTheirs(row: SummaryRow, player: string): boolean {
  const { players, maker = player } = JSON.parse(row.summary) as Stored;
  return maker === player || players.includes(player);
}

/** A row as that player may see it. */
export function toSummary(row: SummaryRow, player: string): MatchSummary {
  const { players, maker: _, ...shown } = JSON.parse(row.summary) as Stored;
  return {
    id: row.id,
    game: row.game,
    status: row.status as MatchStatus,
    seat: players.includes(player) ? players.indexOf(player) : null,
    teams: null,
    options: {},
    isOpen: false,
    ...shown,
    waitingFor: JSON.parse(row.waiting_for),
    updatedAt: row.updated_at,
  };
}
