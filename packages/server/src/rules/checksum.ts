// Stored matches depend on every bit of this file's output, so none of its arithmetic may change.
import type { GameTypes } from "@games/core";
import type { LogEntry, Observation } from "@games/table";
import { skipSame } from "./diff";

/** A key of a view or an event: the number of the key that it is under, and its name. */
export type Key = readonly [parent: number, name: string];

/** What is stored of all that a match's players have seen. */
export interface Seen {
  readonly sum: number;
  /** The keys that they have seen for the first time. Keys are numbered from 1 through the match. */
  readonly keys?: readonly Key[];
}

/** A key, in a tree that many matches share. Walking a tree of their own missed the processor's cache. */
interface Branch {
  readonly id: number;
  readonly salt: number;
  members: Map<string, Branch> | undefined;
}

type Log = readonly LogEntry<GameTypes>[];
/** What one witness has seen. The log may be a list that has changed since it was last given. */
export type Sight = Pick<
  Observation<GameTypes>,
  "step" | "waitingFor" | "outcome" | "view" | "log"
>;

const [LIST, OBJECT, TEXT, TRUE, FALSE, NULL] = [0x11, 0x22, 0x33, 0x44, 0x55, 0x66];
const float = new DataView(new ArrayBuffer(8));
/** Keys can come from players, so past this many, later matches share a new tree. */
const MOST_SHARED_KEYS = 1000;
const FEW_TEXTS = 5;
const newTree = (): Branch[] => [{ id: 0, salt: 0, members: undefined }];
let sharedTree = newTree();

/**
 * Sums up what players see, to tell later whether a replay shows the same. A replay is summed over
 * the keys and the types of event that they have seen, so one that the rules have gained is no change.
 */
export class Checksum {
  readonly #tree: Branch[];
  /** The keys that this match has seen, and by each one's id, its number among them. */
  readonly #seen: Branch[];
  readonly #numbers = [0];
  /** By a key's id, the last frozen object under it, and its sum. */
  #frozen: { value: object; sum: number }[] = [];
  /** Each viewer's log as it was last summed, so that only its new entries are. */
  #logs: { log: Log; length: number; end: unknown; sum: number }[] = [];
  /** Each list of frozen objects, by its first, or of texts, by its key, as it was last summed. */
  #lists = new WeakMap<object, { branch: Branch; items: readonly unknown[]; sum: number }>();
  /** While it learns, the keys that it has met. */
  #newKeys: Key[] | undefined;
  #hasSkipped = false;

  constructor() {
    if (sharedTree.length > MOST_SHARED_KEYS) sharedTree = newTree();
    this.#tree = sharedTree;
    this.#seen = sharedTree.slice(0, 1);
  }

  /** Sums up everything. What it returns must be stored, as a key is new only once. */
  take(observations: readonly Sight[]): Seen {
    const keys: Key[] = [];
    this.#newKeys = keys;
    const sum = this.#sum(observations);
    return keys.length > 0 ? { sum, keys } : { sum };
  }

  /** Whether they are what was seen. It is given the stored keys that it has not had yet. */
  matches(observations: readonly Sight[], { sum, keys = [] }: Seen): boolean {
    for (const [parent, name] of keys) this.#see(this.#branch(this.#seen[parent] as Branch, name));
    this.#newKeys = undefined;
    const isSame = this.#sum(observations) === sum;
    // Those sums may have left keys out.
    if (this.#hasSkipped) [this.#logs, this.#lists, this.#frozen] = [[], new WeakMap(), []];
    this.#hasSkipped = false;
    return isSame;
  }

  #sum(observations: readonly Sight[]): number {
    const { step, waitingFor, outcome } = observations[0] as Sight;
    let sum = waitingFor.reduce(mix, mix(step, outcome ? TRUE : FALSE));
    let ofView = 0;
    for (let index = 0; index < observations.length; index++) {
      const { view, log } = observations[index] as Sight;
      if (index === 0 || view !== observations[index - 1]?.view)
        ofView = this.#member(this.#root, "", view);
      sum = mix(mix(sum, ofView), this.#log(index, log));
    }
    return sum;
  }

  get #root(): Branch {
    return this.#tree[0] as Branch;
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
    const branch = this.#branch(parent, name);
    if (this.#numbers[branch.id] === undefined) {
      this.#hasSkipped ||= !this.#newKeys;
      if (!this.#newKeys) return 0;
      this.#newKeys.push([this.#numbers[parent.id] as number, name]);
      this.#see(branch);
    }
    // What is under the root, a view or an event, is new each time.
    const isKept = parent.id > 0 && isFrozenObject(value);
    const last = isKept ? this.#frozen[branch.id] : undefined;
    if (last?.value === value) return last.sum;
    const sum = mix(branch.salt, this.#value(branch, value));
    if (isKept) this.#frozen[branch.id] = { value, sum };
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

  #list(branch: Branch, list: readonly unknown[]): number {
    // Once a loop has met a frozen list, V8 runs it several times more slowly for all lists.
    const items = Object.isFrozen(list) ? [...list] : list;
    const first = items[0];
    const isTexts = typeof first === "string" && items.length > FEW_TEXTS;
    const key = isFrozenObject(first) ? first : isTexts && branch;
    const last = key ? this.#lists.get(key) : undefined;
    const known = last?.branch === branch ? last.items.length : -1;
    const hasGrown =
      last && known <= items.length && skipSame(last.items, items, 0, known) === known;
    let sum = hasGrown ? last.sum : LIST;
    for (let at = hasGrown ? known : 0; at < items.length; at++) {
      sum = mix(sum, this.#value(branch, items[at]));
    }
    if (key) this.#lists.set(key, { branch, items, sum });
    return sum;
  }

  #branch(parent: Branch, name: string): Branch {
    let branch = parent.members?.get(name);
    if (branch) return branch;
    branch = { id: this.#tree.length, salt: ofText(name), members: undefined };
    this.#tree.push(branch);
    parent.members ??= new Map();
    parent.members.set(name, branch);
    return branch;
  }

  #see(branch: Branch): void {
    this.#numbers[branch.id] = this.#seen.push(branch) - 1;
  }
}

function isFrozenObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && Object.isFrozen(value);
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
