import type { GameDefinition, GameTypes } from "@games/core";
import { describeLogEntry } from "@games/table";
import { diff } from "./diff";
import type { Observed } from "./jobs";

type Log = Observed["log"];
type Game = GameDefinition<GameTypes>;

/** A client holds one to two such pages of a long log, and asks for any others. */
export const LOG_PAGE = 1000;

/** What an audience has been shown. Its log is not kept: that costs more the longer it is. */
export interface Snapshot {
  readonly seen: Observed;
  /** The seat's latest legal ones, which stay through the rivals' turns so that only changes are sent. */
  readonly actions: readonly string[];
  readonly text: { readonly drawing: string; readonly outcome: string | null } | null;
  readonly logLength: number;
  readonly lastEntry: unknown;
}

/**
 * Makes the patches for one change of a table, an audience at a time. What is the same for all is
 * compared once. The keys are written out, as a loop over them takes twice as long.
 */
export class SnapshotPatcher {
  readonly #game: Game;
  #common: string | undefined;
  /** Where every event is public, all audiences have the same log. */
  #log: Log | undefined;
  #logPatch = "";
  /** And where nothing is secret, the same view. */
  #view: readonly [before: unknown, after: unknown, patch: string] | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  /** The patch from one snapshot to the next, or `undefined` if the client's log must be replaced. */
  patch(from: Snapshot, to: Snapshot, log: Log): string | undefined {
    const [before, after, known] = [from.seen, to.seen, from.logLength];
    const start = logStartOf(known);
    if (start !== logStartOf(log.length) || log[known - 1] !== from.lastEntry) return undefined;
    this.#common ??=
      member("step", before.step, after.step) +
      member("waitingFor", before.waitingFor, after.waitingFor) +
      member("outcome", before.outcome, after.outcome) +
      member("left", before.left, after.left) +
      member("out", before.out, after.out) +
      member("isRace", before.isRace, after.isRace) +
      member("endsAt", before.endsAt, after.endsAt) +
      member("clocks", before.clocks, after.clocks) +
      member("offer", before.offer, after.offer) +
      member("isPaused", before.isPaused, after.isPaused) +
      member("startsAt", before.startsAt, after.startsAt);
    if (this.#log !== log) this.#logPatch = append(known - start, log.slice(known));
    this.#log = log;
    if (!this.#view || this.#view[0] !== before.view || this.#view[1] !== after.view) {
      this.#view = [before.view, after.view, member("view", before.view, after.view)];
    }
    let own =
      this.#view[2] +
      member("views", before.views, after.views) +
      member("actions", from.actions, to.actions) +
      member("prompts", before.prompts, after.prompts);
    if (from.text && to.text) {
      const text =
        member("drawing", from.text.drawing, to.text.drawing) +
        member("outcome", from.text.outcome, to.text.outcome) +
        append(known - start, toLines(this.#game, log.slice(known), after));
      if (text) own += `,"text":{${text.slice(1)}}`;
    }
    // The seat, the names and the bots never change, and the revision always does.
    return `{"revision":${after.revision}${this.#common}${this.#logPatch}${own}}`;
  }
}

export function logStartOf(logLength: number): number {
  return Math.max(0, Math.ceil(logLength / LOG_PAGE) - 2) * LOG_PAGE;
}

function member(key: string, before: unknown, after: unknown): string {
  const change = before === after ? "" : diff(before, after);
  return change && `,"${key}":${change}`;
}

function append(length: number, items: readonly unknown[]): string {
  return items.length > 0 ? `,"log":[${length},0,${JSON.stringify(items).slice(1)}` : "";
}

export function toLines(game: Game, log: Log, seen: Observed): string[][] {
  return log.map((entry) => describeLogEntry(game, entry, seen));
}
