import type { MatchStatus, OnlineSeat } from "@games/client";
import type { Seat } from "@games/core";
import { matchId } from "../codes";
import type { Context } from "../context";
import type { Audience } from "../rules/jobs";
import { lastRematchRound, type Roster } from "./roster";
import { claimableAt } from "./schedule";

/** One client's sight of a match. */
export interface Watcher {
  readonly player: string;
  readonly seat: Seat | null;
  readonly audience: Audience;
  /** Takes the JSON of a patch. */
  send(part: "table" | "room", patch: string): void;
}

/** What watchers are shown of a match, beside its table. */
interface Shown {
  readonly id: string;
  readonly roster: Roster;
  readonly status: MatchStatus;
  readonly rulesChange: string | null;
}

export function rematchIdOf(match: string, round: number): string {
  return matchId("rematch", match, round);
}

/** Those who have a match open on this node. */
export class Watchers {
  readonly #context: Context;
  #all: Watcher[] = [];
  #shownRoster: Roster | undefined;
  #shownStatus: MatchStatus | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  get isEmpty(): boolean {
    return this.#all.length === 0;
  }

  hasSeat(seat: Seat): boolean {
    return this.#all.some((watcher) => watcher.seat === seat);
  }

  audiences(): Audience[] {
    const audiences: Audience[] = [];
    for (const { audience } of this.#all)
      if (!audiences.includes(audience)) audiences.push(audience);
    return audiences;
  }

  add(watcher: Watcher, table: string, match: Shown): void {
    this.#all = this.#all.concat(watcher);
    watcher.send("table", table);
    watcher.send("room", this.#room(match, watcher));
  }

  remove(watcher: Watcher): void {
    this.#all = this.#all.filter((other) => other !== watcher);
  }

  /** Sends each audience its patch, and all of them the room if that has changed. */
  show(audiences: readonly Audience[], patches: readonly string[], match: Shown): void {
    const { roster, status } = match;
    const hasRoomChanged = roster !== this.#shownRoster || status !== this.#shownStatus;
    [this.#shownRoster, this.#shownStatus] = [roster, status];
    for (const watcher of this.#all) {
      const patch = patches[audiences.indexOf(watcher.audience)];
      if (patch) watcher.send("table", patch);
      if (hasRoomChanged) watcher.send("room", this.#room(match, watcher));
    }
  }

  #room({ id, roster, status, rulesChange }: Shown, watcher: Watcher): string {
    const { game, invite, owner, clock, bots } = roster.opening;
    const round = lastRematchRound(roster);
    const seats = roster.places.map(
      ({ isTaken, nodes, rematchRound }, seat): OnlineSeat => ({
        isTaken,
        label: roster.opening.names[seat] as string,
        team: null,
        isConnected: bots[seat] !== null || nodes.length > 0,
        claimableAt: status === "playing" ? claimableAt(roster, seat, this.#context) : null,
        wantsRematch: rematchRound === round,
      }),
    );
    const mayInvite = watcher.seat !== null || watcher.player === owner;
    const rematchId = seats.some(({ wantsRematch }) => wantsRematch)
      ? rematchIdOf(id, round)
      : null;
    return JSON.stringify([
      { id, game, status, invite: mayInvite ? invite : null, clock, seats, rematchId, rulesChange },
    ]);
  }
}
