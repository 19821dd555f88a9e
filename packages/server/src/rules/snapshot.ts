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
    out: seen.out,
    prompts: seen.prompts,
    isRace: seen.isRace,
    endsAt: seen.endsAt,
    clocks: seen.clocks,
    offer: seen.offer,
    isPaused: seen.isPaused,
    startsAt: seen.startsAt,
    views: seen.views,
    text: hasWords ? toText(game, seen, previous) : null,
  };
}

/**
 * Makes the patches for one change of a table, an audience at a time. What is the same for all is
 * compared once. The keys are written out, as a loop over them takes twice as long.
 */
export class SnapshotPatcher {
  #common: string | undefined;
  /** Where every event is public, all audiences have the same log. */
  #log: { before: unknown; after: unknown; member: string } | undefined;

  /** The patch from one snapshot to the next, or `""`. */
  patch(before: Snapshot | undefined, after: Snapshot): string {
    if (!before) return diff(null, after);
    if (before === after) return "";
    this.#common ??=
      member("step", diff(before.step, after.step)) +
      member("waitingFor", diff(before.waitingFor, after.waitingFor)) +
      member("outcome", diff(before.outcome, after.outcome)) +
      member("left", diff(before.left, after.left)) +
      member("clocks", diff(before.clocks, after.clocks)) +
      member("offer", diff(before.offer, after.offer)) +
      member("isPaused", diff(before.isPaused, after.isPaused)) +
      member("startsAt", diff(before.startsAt, after.startsAt));
    if (this.#log?.before !== before.log || this.#log.after !== after.log) {
      const change = diffLogs(before.log, after.log);
      this.#log = { before: before.log, after: after.log, member: member("log", change) };
    }
    const own =
      member("view", diff(before.view, after.view)) +
      member("views", diff(before.views, after.views)) +
      member("actions", diff(before.actions, after.actions)) +
      member("text", diff(before.text, after.text));
    // The seat, the names and the bots never change, and the revision always does.
    return `{"revision":${after.revision}${this.#common}${this.#log.member}${own}}`;
  }
}

function member(key: keyof Snapshot, change: string): string {
  return change && `,"${key}":${change}`;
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
