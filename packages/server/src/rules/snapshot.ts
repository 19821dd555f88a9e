import type { MatchText } from "@games/client";
import type { GameDefinition, GameTypes } from "@games/core";
import { describeLogEntry, describeOutcome, type Observation, renderView } from "@games/table";
import { diff, diffLogs } from "./diff";

/**
 * An observation as it travels. Its `events` are the last entry of its log, and `actions` are the
 * seat's latest legal ones, which stay through the rivals' turns so that only changes are sent.
 */
export interface Snapshot extends Omit<Observation<GameTypes>, "events" | "legalActions"> {
  readonly actions: readonly string[];
  readonly text: MatchText | null;
}

/** @param previous - The snapshot that the same audience saw last. */
export function toSnapshot(
  game: GameDefinition<GameTypes>,
  seen: Observation<GameTypes>,
  hasWords: boolean,
  previous: Snapshot | undefined,
): Snapshot {
  const mayAct = seen.seat !== null && seen.waitingFor.includes(seen.seat);
  return {
    seat: seen.seat,
    revision: seen.revision,
    step: seen.step,
    view: seen.view,
    actions: mayAct || !previous ? seen.legalActions : previous.actions,
    waitingFor: seen.waitingFor,
    log: seen.log,
    outcome: seen.outcome,
    names: seen.names,
    bots: seen.bots,
    left: seen.left,
    clocks: seen.clocks,
    offer: seen.offer,
    isPaused: seen.isPaused,
    startsAt: seen.startsAt,
    views: seen.views,
    text: hasWords ? toText(game, seen, previous) : null,
  };
}

/** The patch from one snapshot to the next, or `""`. */
export function diffSnapshots(before: Snapshot | undefined, after: Snapshot): string {
  if (!before) return diff(null, after);
  let members = "";
  for (const key in after) {
    const [old, value] = [before[key as keyof Snapshot], after[key as keyof Snapshot]];
    const change = key === "log" ? diffLogs(before.log, after.log) : diff(old, value);
    if (change !== "") members += `,"${key}":${change}`;
  }
  return members === "" ? "" : `{${members.slice(1)}}`;
}

/** What a table shows while its match waits for players, or once it is called off. */
export function halted(seen: Observation<GameTypes>): Observation<GameTypes> {
  return { ...seen, legalActions: [], waitingFor: [], outcome: null, views: null, isPaused: true };
}

function toText(
  game: GameDefinition<GameTypes>,
  seen: Observation<GameTypes>,
  previous: Snapshot | undefined,
): MatchText {
  return {
    drawing: renderView(game, seen.view),
    log: seen.log.map(
      (entry, index) =>
        (previous?.log[index] === entry && previous.text?.log[index]) ||
        describeLogEntry(game, entry, seen),
    ),
    outcome: seen.outcome && describeOutcome(game, seen.outcome, seen.names),
  };
}
