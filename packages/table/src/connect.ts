import type { GameTypes, Seat } from "@games/core";
import { refusal } from "./table/refusal";
import type { Connection, Entry, Observation } from "./types";

/** An entry that a host has yet to stamp with the time. The condition applies `Omit` to each kind. */
export type Untimed<T extends GameTypes, Each = Entry<T>> = Each extends unknown
  ? Omit<Each, "at">
  : never;

/** What a connection is made of. */
interface Source<T extends GameTypes>
  extends Pick<Connection<T>, "act" | "resign" | "offer" | "answer" | "now" | "isReplay"> {
  /** The same object between changes. */
  observe(): Observation<T>;
  isConnected(): boolean;
  /** Calls the listener whenever there may have been a change. */
  listen(listener: () => void): () => void;
}

/** Closures and no class, so that it works unbound, and inside a framework's proxy. */
export function connectTo<T extends GameTypes>({
  observe,
  isConnected,
  listen,
  ...requests
}: Source<T>): Connection<T> {
  return {
    ...requests,
    get observation(): Observation<T> {
      return observe();
    },
    get isConnected(): boolean {
      return isConnected();
    },
    subscribe(listener): () => void {
      let told: Observation<T> | undefined;
      function tell(): void {
        if (told === observe()) return;
        told = observe();
        listener(told);
      }
      tell();
      const stop = listen(tell);
      // The first call may itself have acted.
      while (told !== observe()) tell();
      return stop;
    },
  };
}

/** A seat's connection to a table or a playback in this thread. Without `apply`, it only watches. */
export function connectLocally<T extends GameTypes>(
  table: { readonly revision: number; observe(seat: Seat | null): Observation<T> },
  seat: Seat | null,
  { listen, now, apply }: Pick<Source<T>, "listen" | "now"> & { apply?(entry: Untimed<T>): void },
): Connection<T> {
  // Frozen, so that Vue does not wrap it, and it stays the same object.
  let latest = Object.freeze(table.observe(seat));
  async function send(entryOf: (seat: Seat) => Untimed<T>): Promise<void> {
    if (seat === null || !apply) throw refusal("spectator");
    apply(entryOf(seat));
  }
  return connectTo({
    observe(): Observation<T> {
      if (latest.revision !== table.revision) latest = Object.freeze(table.observe(seat));
      return latest;
    },
    isConnected: () => true,
    isReplay: !apply,
    listen,
    act: (action) => send((seat) => ({ type: "act", seat, action })),
    resign: () => send((seat) => ({ type: "resign", seat })),
    offer: (kind) => send((seat) => ({ type: "offer", seat, kind })),
    answer: (accept) => send((seat) => ({ type: "answer", seat, accept })),
    now,
  });
}
