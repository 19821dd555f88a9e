// Stored matches depend on every bit of this file's output, so none of its arithmetic may change.
import type { GameTypes } from "@games/core";
import type { LogEntry, Observation } from "@games/table";

/** A key of a view or an event: the number of the key that it is under, and its name. */
export type Key = readonly [parent: number, name: string];

/** What is stored of all that a match's players have seen. */
export interface Seen {
  readonly sum: number;
  /** The keys that they have seen for the first time. Keys are numbered from 1 through the match. */
  readonly keys?: readonly Key[];
}

interface Branch {
  readonly number: number;
  readonly salt: number;
  members: Map<string, Branch> | undefined;
  /** The last value under this key that cannot change, and its sum. */
  last: unknown;
  sum: number;
}

type Log = readonly LogEntry<GameTypes>[];
/** What one witness has seen. The log may be a list that has changed since it was last given. */
export type Sight = Pick<
  Observation<GameTypes>,
  "step" | "waitingFor" | "outcome" | "view" | "log"
>;

const [LIST, OBJECT, TEXT, TRUE, FALSE, NULL] = [0x11, 0x22, 0x33, 0x44, 0x55, 0x66];
const float = new DataView(new ArrayBuffer(8));

/**
 * Sums up what players see, to tell later whether a replay shows the same. A replay is summed over
 * the keys and the types of event that they have seen, so one that the rules have gained is no change.
 */
export class Checksum {
  readonly #branches: Branch[] = [
    { number: 0, salt: 0, members: undefined, last: undefined, sum: 0 },
  ];
  /** Each viewer's log as it was last summed, so that only its new entries are. */
  #logs: { log: Log; length: number; end: unknown; sum: number }[] = [];
  /** By its first item, each list of frozen objects as it was last summed. Views share such items. */
  #lists = new WeakMap<object, { branch: Branch; items: readonly unknown[]; sum: number }>();
  /** While it learns, the keys that it has met. */
  #newKeys: Key[] | undefined;
  #hasSkipped = false;

  /** Sums up everything. What it returns must be stored, as a key is new only once. */
  take(observations: readonly Sight[]): Seen {
    const keys: Key[] = [];
    this.#newKeys = keys;
    const sum = this.#sum(observations);
    return keys.length > 0 ? { sum, keys } : { sum };
  }

  /** Whether they are what was seen. It is given the stored keys that it has not had yet. */
  matches(observations: readonly Sight[], { sum, keys = [] }: Seen): boolean {
    for (const [parent, name] of keys) this.#add(this.#branches[parent] as Branch, name);
    this.#newKeys = undefined;
    const isSame = this.#sum(observations) === sum;
    // Those sums may have left keys out.
    if (this.#hasSkipped) for (const branch of this.#branches) branch.last = undefined;
    if (this.#hasSkipped) [this.#logs, this.#lists, this.#hasSkipped] = [[], new WeakMap(), false];
    return isSame;
  }

  #sum(observations: readonly Sight[]): number {
    const { step, waitingFor, outcome } = observations[0] as Sight;
    let sum = waitingFor.reduce(mix, mix(step, outcome ? TRUE : FALSE));
    for (const [index, { view, log }] of observations.entries()) {
      sum = mix(mix(sum, this.#member(this.#root, "", view)), this.#log(index, log));
    }
    return sum;
  }

  get #root(): Branch {
    return this.#branches[0] as Branch;
  }

  #log(index: number, log: Log): number {
    // Where every event is public, all have the same log.
    const neighbour = this.#logs[index - 1];
    const last = neighbour?.log === log ? neighbour : this.#logs[index];
    const hasGrown = last !== undefined && last.end === log[last.length - 1];
    let sum = hasGrown ? last.sum : 0;
    for (let at = hasGrown ? last.length : 0; at < log.length; at++) {
      const { step, events } = log[at] as Log[number];
      for (const event of events) {
        const own = this.#member(this.#root, String(Object(event).type), event);
        if (own !== 0) sum = mix(mix(sum, step), own);
      }
    }
    this.#logs[index] = { log, length: log.length, end: log[log.length - 1], sum };
    return sum;
  }

  /** It is 0 for a key that was never seen. */
  #member(parent: Branch, name: string, value: unknown): number {
    if (value === undefined) return 0;
    let branch = parent.members?.get(name);
    if (!branch) {
      this.#hasSkipped ||= !this.#newKeys;
      if (!this.#newKeys) return 0;
      this.#newKeys.push([parent.number, name]);
      branch = this.#add(parent, name);
    }
    if (value === branch.last) return branch.sum;
    const sum = mix(branch.salt, this.#value(branch, value));
    if (Object.isFrozen(value)) {
      branch.last = value;
      branch.sum = sum;
    }
    return sum;
  }

  #value(branch: Branch, value: unknown): number {
    if (typeof value === "number") return ofNumber(value);
    if (typeof value === "string") return ofText(value);
    if (typeof value === "boolean") return mix(value ? TRUE : FALSE, 0);
    if (typeof value !== "object" || value === null) return mix(NULL, 0);
    if (Array.isArray(value)) return this.#list(branch, value);
    // Added up, so that the order of the keys does not count.
    let sum = OBJECT;
    for (const key in value) {
      sum = (sum + this.#member(branch, key, value[key as keyof object])) | 0;
    }
    return sum;
  }

  #list(branch: Branch, items: readonly unknown[]): number {
    const first = items[0];
    const isShared = typeof first === "object" && first !== null && Object.isFrozen(first);
    const last = isShared ? this.#lists.get(first) : undefined;
    const hasGrown = last?.branch === branch && startsWith(items, last.items);
    let sum = hasGrown ? last.sum : LIST;
    for (let at = hasGrown ? last.items.length : 0; at < items.length; at++) {
      sum = mix(sum, this.#value(branch, items[at]));
    }
    if (isShared) this.#lists.set(first, { branch, items, sum });
    return sum;
  }

  #add(parent: Branch, name: string): Branch {
    const branch = {
      number: this.#branches.length,
      salt: ofText(name),
      members: undefined,
      last: undefined,
      sum: 0,
    };
    this.#branches.push(branch);
    parent.members ??= new Map();
    parent.members.set(name, branch);
    return branch;
  }
}

function startsWith(items: readonly unknown[], start: readonly unknown[]): boolean {
  for (let at = 0; at < start.length; at++) if (items[at] !== start[at]) return false;
  return true;
}

function ofNumber(value: number): number {
  if ((value | 0) === value) return value | 0;
  float.setFloat64(0, Number.isNaN(value) ? Infinity : value);
  return mix(mix(0, float.getInt32(0)), float.getInt32(4));
}

function ofText(text: string): number {
  let sum = TEXT;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return mix(sum, text.length);
}

function mix(sum: number, value: number): number {
  const word = Math.imul(Math.imul(sum, 0x2c1b3c6d) + value + 1, 0x85ebca6b);
  return word ^ (word >>> 15);
}
