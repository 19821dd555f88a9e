import type { GameTypes, Seat } from "@games/core";
import type { Table } from "../table";
import { refusal } from "../table/refusal";
import type { Connection, Entry, Observation } from "../types";

/** An entry that a host has yet to stamp with the time. The condition applies `Omit` to each kind. */
export type Untimed<T extends GameTypes, Each = Entry<T>> = Each extends unknown
  ? Omit<Each, "at">
  : never;

/** What a connection needs of its host. */
interface HostLink<T extends GameTypes> {
  readonly table: Table<T>;
  apply(entry: Untimed<T>): void;
  subscribe(listener: () => void): () => void;
  now(): number;
}

/** Closures and no class, so that it works unbound, and inside a framework's proxy. */
export function connectLocally<T extends GameTypes>(
  { table, apply, subscribe, now }: HostLink<T>,
  seat: Seat | null,
): Connection<T> {
  // Frozen, so that Vue does not wrap it, and it stays the same object.
  let latest = Object.freeze(table.observe(seat));
  function observe(): Observation<T> {
    if (latest.revision !== table.revision) latest = Object.freeze(table.observe(seat));
    return latest;
  }
  async function send(entryOf: (seat: Seat) => Untimed<T>): Promise<void> {
    if (seat === null) throw refusal("spectator");
    apply(entryOf(seat));
  }
  return {
    get observation(): Observation<T> {
      return observe();
    },
    isConnected: true,
    subscribe(listener): () => void {
      let told: Observation<T> | undefined;
      function tell(): void {
        if (told === observe()) return;
        told = observe();
        listener(told);
      }
      tell();
      const stop = subscribe(tell);
      // The first call may itself have acted.
      while (told !== observe()) tell();
      return stop;
    },
    act: (action) => send((seat) => ({ type: "act", seat, action })),
    resign: () => send((seat) => ({ type: "resign", seat })),
    offer: (kind) => send((seat) => ({ type: "offer", seat, kind })),
    answer: (accept) => send((seat) => ({ type: "answer", seat, accept })),
    now,
  };
}
