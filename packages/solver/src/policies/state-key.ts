import type { Seat } from "@games/core";

/**
 * Names an information state. The order of the actions, and of an object's keys, does not count:
 * a view keeps its name through a database or another language's JSON.
 */
export function stateKey(seat: Seat, view: unknown, legalActions: readonly string[]): string {
  return `${seat}${actionsKey(legalActions)}${sortedJson(view)}`;
}

export function actionsKey(actions: readonly string[]): string {
  return JSON.stringify([...actions].sort());
}

/** JSON with each object's keys in order. */
export function sortedJson(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  if (Array.isArray(value)) return `[${value.map(sortedJson).join()}]`;
  let text = "";
  for (const key of Object.keys(value).sort()) {
    const item = value[key as keyof object];
    if (item !== undefined) text += `${JSON.stringify(key)}:${sortedJson(item)},`;
  }
  return `{${text.slice(0, -1)}}`;
}
