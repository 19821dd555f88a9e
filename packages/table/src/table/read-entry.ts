import { type GameTypes, InputReader } from "@games/core";
import type { Entry } from "../types";

const KEYS = {
  act: ["type", "at", "seat", "action", "revision"],
  resign: ["type", "at", "seat", "reason"],
  time: ["type", "at"],
  offer: ["type", "at", "seat", "kind"],
  answer: ["type", "at", "seat", "accept", "revision"],
  pause: ["type", "at"],
  resume: ["type", "at", "after"],
  undo: ["type", "at", "to"],
} as const;
const TYPES = /* @__PURE__ */ Object.keys(KEYS) as (keyof typeof KEYS)[];

const LARGEST = Number.MAX_SAFE_INTEGER;
const LONGEST_COUNTDOWN = 3_600_000;
const LONGEST_REASON = 200;

/** Throws `bad-action` unless the entry has the shape of its type. The session checks the action. */
export function assertEntry<T extends GameTypes>(entry: Entry<T>, seats: number): void {
  const reader = new InputReader(entry, "An entry", "bad-action");
  if (typeof entry !== "object" || entry === null) reader.expected("an object");
  const type = new InputReader(entry.type, "An entry's type", "bad-action").choice(TYPES);
  const fields: Partial<Record<string, InputReader>> = reader.fields(KEYS[type]);
  fields.at?.number(0, LARGEST);
  fields.seat?.integer(0, seats - 1);
  fields.revision?.integer(0, LARGEST, 0);
  fields.reason?.text(1, LONGEST_REASON, "resigned");
  fields.kind?.choice(["draw", "takeback"]);
  fields.accept?.boolean();
  fields.after?.number(0, LONGEST_COUNTDOWN, 0);
  fields.to?.integer(0, LARGEST, 0);
}
