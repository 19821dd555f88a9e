import type { StoreFailure } from "../errors";
import type { Store } from "./store";

export const BEAT_INTERVAL = 500;
/** A node that is silent for this long is down. If all are, it is an outage. */
const LONGEST_SILENCE = 2000;
const FRESH_FOR = LONGEST_SILENCE - BEAT_INTERVAL;

/** A time in which no move could be made. */
export interface Outage {
  readonly began: number;
  readonly ended: number;
}

/**
 * This node's pulse in the store. From the pulses of all, it knows the time, which nodes are up,
 * and when none was. Nothing else is decided by them.
 */
export class Heartbeat {
  readonly node: string;
  /** Oldest first. */
  readonly outages: Outage[] = [];
  /** Why the last beat failed, if it did. */
  failure: StoreFailure | undefined;
  readonly #store: Store;
  #offset = 0;
  #nodes = new Set<string>();
  #beatAt: number | undefined;
  #failingSince: number | undefined;
  #beating: Promise<void> | undefined;
  #beatingSince = 0;

  constructor(store: Store, node: string) {
    this.#store = store;
    this.node = node;
  }

  /** Whether this node can be sure that it knows of every outage. It must be, before it writes. */
  get isFresh(): boolean {
    return this.#failingSince === undefined && this.now() - (this.#beatAt ?? 0) < FRESH_FOR;
  }

  /** Whether the store fails, or keeps a beat waiting for as long as an outage takes. */
  get isStoreFailing(): boolean {
    const isStuck = this.#beating && performance.now() - this.#beatingSince > LONGEST_SILENCE;
    return this.failure !== undefined || isStuck || this.#store.isFailing;
  }

  /** Changes whenever a node comes or goes, or an outage becomes known. */
  get news(): string {
    return `${this.outages.length} ${[...this.#nodes].join()}`;
  }

  /** The store's time, in whole milliseconds. */
  now(): number {
    return Date.now() + this.#offset;
  }

  /** Whether a node that was up at the time `since` has gone down. A later one may only be new. */
  isDown(node: string, since: number): boolean {
    return !this.#nodes.has(node) && (!this.#store.isShared || since < (this.#beatAt ?? 0));
  }

  /** A write has failed, so the time until the next beat is an outage. */
  noteFailure(): void {
    this.#failingSince ??= Math.min(this.now(), this.#beatAt ?? Infinity);
  }

  beat(): Promise<void> {
    this.#beating ??= this.#beat()
      .catch((error: StoreFailure) => {
        this.failure = error;
        this.noteFailure();
        throw error;
      })
      .finally(() => {
        this.#beating = undefined;
      });
    return this.#beating;
  }

  async #beat(): Promise<void> {
    const { query } = this.#store;
    this.#beatingSince = performance.now();
    await this.#setClock();
    const now = this.now();
    const nodes = await query<{ id: string; seen_at: number }>(
      "SELECT id, seen_at FROM games_nodes ORDER BY id",
    );
    const began = this.#outageStart(now, Math.max(...nodes.map(({ seen_at }) => seen_at)));
    if (began < now) {
      await query("INSERT INTO games_outages VALUES ($1, $2) ON CONFLICT DO NOTHING", [now, began]);
    }
    await query(
      "INSERT INTO games_nodes VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET seen_at = $2",
      [this.node, now],
    );
    const up = nodes.filter(
      ({ seen_at }) => this.#store.isShared && now - seen_at < LONGEST_SILENCE,
    );
    if (this.#beatAt === undefined) {
      await query("DELETE FROM games_nodes WHERE seen_at < $1", [now - LONGEST_SILENCE]);
    }
    const outages = await query<Outage>(
      "SELECT began_at AS began, ended_at AS ended FROM games_outages WHERE ended_at > $1 ORDER BY ended_at",
      [this.outages.at(-1)?.ended ?? 0],
    );
    for (const outage of outages) this.outages.push(outage);
    this.#nodes = new Set(up.map(({ id }) => id)).add(this.node);
    [this.#beatAt, this.#failingSince, this.failure] = [now, undefined, undefined];
  }

  /** When the outage that ends now began, or `Infinity` if there was none. */
  #outageStart(now: number, lastSeen: number): number {
    // A node that starts expects that the last one has just stopped, however briefly.
    const onStart = this.#store.isShared ? BEAT_INTERVAL * 1.5 : 0;
    const longest = this.#beatAt === undefined ? onStart : LONGEST_SILENCE;
    const wasSilent = lastSeen > 0 && now - lastSeen > longest;
    return Math.min(wasSilent ? lastSeen : Infinity, this.#failingSince ?? Infinity);
  }

  /** The store read its clock between our two readings. Ours is corrected only if that is not so. */
  async #setClock(): Promise<void> {
    const before = this.now();
    const time = await this.#store.time();
    this.#offset += Math.min(0, time - before) + Math.max(0, time - this.now());
  }
}
