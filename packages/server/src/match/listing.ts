import type { MatchStatus, MatchSummary } from "@games/client";
import type { TableState } from "../rules/jobs";
import type { Listing } from "../store/database";
import type { SummaryRow } from "../store/store";
import type { Roster } from "./roster";

type Stored = Pick<MatchSummary, "names" | "bots" | "clock" | "outcome"> & {
  readonly players: readonly (string | null)[];
};

export function statusOf(roster: Roster, { outcome, change }: TableState): MatchStatus {
  if (roster.isCancelled) return "cancelled";
  if (!roster.isFull) return "waiting";
  if (outcome) return "over";
  return roster.hold || change ? "held" : "playing";
}

export function toListing(roster: Roster, state: TableState): Listing {
  const { game, isPublic, invite, queue, bots, clock } = roster.opening;
  const status = statusOf(roster, state);
  const summary: Stored = {
    players: roster.places.map(({ player }) => player),
    names: roster.places.map(({ isTaken, name }) => (isTaken ? name : null)),
    bots,
    clock,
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

/** A row as that player may see it. */
export function toSummary(row: SummaryRow, player: string): MatchSummary {
  const { players, ...shown } = JSON.parse(row.summary) as Stored;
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
