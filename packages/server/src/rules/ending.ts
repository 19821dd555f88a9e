import type { GameRecord, GameTypes, Seat } from "@games/core";
import type { Observation, Table } from "@games/table";

type Seen = Observation<GameTypes>;

/** All that is needed to show a finished match without its rules. It holds every secret. */
export interface Ending extends Pick<Seen, "revision" | "step" | "outcome" | "left" | "clocks"> {
  readonly record: GameRecord<GameTypes>;
  /** The spectators, and then each seat. Its `log` is a place in `logs`, as they are often the same. */
  readonly viewers: readonly { view: Seen["view"]; log: number; seesAll: boolean }[];
  readonly logs: readonly Seen["log"][];
}

export function toEnding(table: Table<GameTypes>, observe: (seat: Seat | null) => Seen): Ending {
  const { revision, step, outcome, left, clocks, names } = observe(null);
  const all = [null, ...names.keys()].map(observe);
  const logs = [...new Set(all.map(({ seat }) => table.heard(seat)))];
  const viewers = all.map(({ seat, view, views }) => ({
    view,
    log: logs.indexOf(table.heard(seat)),
    seesAll: views !== null,
  }));
  return { revision, step, outcome, left, clocks, record: table.record(), viewers, logs };
}

/** What an ending kept of a seat's observation. */
export function fromEnding(
  { revision, step, left, clocks, viewers, logs }: Ending,
  seat: Seat | null,
): Partial<Seen> {
  const { view, log, seesAll } = viewers[(seat ?? -1) + 1] as Ending["viewers"][number];
  const views = seesAll ? viewers.slice(1).map((viewer) => viewer.view) : null;
  return { revision, step, left, clocks, view, log: logs[log], views };
}
