import type { MatchStatus, OnlineSeat } from "@games/client";
import type { Seat } from "@games/core";
import { matchId } from "../codes";
import { type Audience, toAudience } from "../rules/jobs";
import { isTaken, lastRematchRound, type Roster, seatOf } from "./roster";
import { claimableAt, missingSeats, type Standing } from "./schedule";

/** One client's sight of a match. */
export interface Watcher {
  readonly player: string;
  readonly hasWords: boolean;
  /** Whether its screen is out of sight. */
  readonly isHidden: boolean;
  /** Takes the JSON of a patch. */
  send(part: "table" | "room", patch: string): void;
}

/** What watchers are shown of a match, beside its table, follows from these. */
interface Shown extends Standing {
  readonly id: string;
  readonly status: MatchStatus;
  readonly declined: object | null;
  readonly rulesChange: string | null;
}

export function rematchIdOf(match: string, round: number): string {
  return matchId("rematch", match, round);
}

/** A watcher's seat comes from the roster, and from no message. */
export function audienceOf({ player, hasWords }: Watcher, roster: Roster): Audience {
  return toAudience(seatOf(roster, player), hasWords);
}

/** Those who have a match open on this node. */
export class Watchers {
  #all: Watcher[] = [];
  /** What the room was last made from. */
  #shown: unknown[] = [];

  get isEmpty(): boolean {
    return this.#all.length === 0;
  }

  has(player: string | null): boolean {
    return this.#all.some((watcher) => watcher.player === player);
  }

  isLooking(player: string | null): boolean {
    return this.#all.some((watcher) => watcher.player === player && !watcher.isHidden);
  }

  audiences(roster: Roster): Audience[] {
    const audiences: Audience[] = [];
    for (const watcher of this.#all) {
      const audience = audienceOf(watcher, roster);
      if (!audiences.includes(audience)) audiences.push(audience);
    }
    return audiences;
  }

  add(watcher: Watcher, table: string, match: Shown): void {
    this.#all = this.#all.concat(watcher);
    watcher.send("table", table);
    watcher.send("room", this.#room(match, watcher.player));
  }

  remove(watcher: Watcher): void {
    this.#all = this.#all.filter((other) => other !== watcher);
  }

  /** Sends each audience its patch, and all of them the room if that has changed. */
  show(audiences: readonly Audience[], patches: readonly string[], match: Shown): void {
    const { roster, status, declined, state } = match;
    const idleSince = state.isUnclocked && match.lastEntryAt;
    const shown = [roster, status, declined, idleSince, state.left.length, state.out?.length];
    const hasRoomChanged = shown.some((part, index) => part !== this.#shown[index]);
    this.#shown = shown;
    for (const watcher of this.#all) {
      const patch = patches[audiences.indexOf(audienceOf(watcher, roster))];
      if (patch) watcher.send("table", patch);
      if (hasRoomChanged) watcher.send("room", this.#room(match, watcher.player));
    }
  }

  #room(match: Shown, player: string): string {
    const { id, roster, status, rulesChange, declined } = match;
    const { game, invite, clock, names, teams, shown, fewest } = roster.opening;
    const round = lastRematchRound(roster);
    const noRematch = roster.noRematch?.round === round ? roster.noRematch : undefined;
    const missing = missingSeats(roster);
    const seats = roster.places.map(
      (place, seat: Seat): OnlineSeat => ({
        isTaken: isTaken(place),
        isConnected: place.bot !== null || place.nodes.length > 0,
        isAwaited: status === "waiting" && missing.includes(seat),
        label: names[seat] as string,
        team: teams?.[seat] ?? null,
        claimableAt: status === "playing" ? claimableAt(match, seat) : null,
        wantsRematch: place.rematchRound === round && !noRematch,
      }),
    );
    const isHost = player === roster.host;
    const isAsked = seats.some(({ wantsRematch }) => wantsRematch);
    return JSON.stringify([
      {
        id,
        game,
        status,
        invite: isHost || seatOf(roster, player) !== null ? invite : null,
        clock,
        options: shown,
        seats,
        isOpen: fewest !== undefined,
        fewestSeats: fewest ?? seats.length,
        host: seatOf(roster, roster.host),
        isHost,
        wasRemoved: roster.removed.includes(player),
        cancelledBy: roster.cancel?.seat,
        declined,
        rematchId: isAsked ? rematchIdOf(id, round) : null,
        rematchDeclinedBy: noRematch?.seat,
        rulesChange,
      },
    ]);
  }
}
