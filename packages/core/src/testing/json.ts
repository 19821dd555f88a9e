import { isPlainObject } from "../input-reader";
import { show } from "../show";

const DEEPEST = 100;

/** Names the first part of `value` that JSON would lose or alter, if there is one. */
export function findNonJson(value: unknown, path: string, depth = 0): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (Number.isFinite(value)) return undefined;
  if (depth > DEEPEST) return `${path.slice(0, 60)}... is circular, or over ${DEEPEST} deep`;
  if (!Array.isArray(value) && !isPlainObject(value)) {
    const kind = typeof value === "object" ? `a ${value.constructor?.name}` : show(value);
    return `${path} is ${kind}, which is not JSON`;
  }
  for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const found = findNonJson(item, `${path}.${key}`, depth + 1);
    if (found) return found;
  }
  return undefined;
}

/** Whether two JSON values are the same, whatever the order of their keys. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, at) => item === b[at] || isEqual(item, b[at]));
  }
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) || Array.isArray(b)) return false;
  for (const key in a) if (!isEqual(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/** Names the first place where two JSON values differ. */
export function findDifference(a: unknown, b: unknown, path: string): string | undefined {
  if (a === b) return undefined;
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) {
    return `${path} is ${show(a)} in one and ${show(b)} in the other`;
  }
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const found = findDifference(a[key], b[key], path ? `${path}.${key}` : key);
    if (found) return found;
  }
  return undefined;
}

/** Overwrites all of `value` that is not frozen, as a careless caller might. */
export function overwrite(value: unknown): void {
  if (!isContainer(value)) return;
  for (const key of Object.keys(value)) {
    overwrite(value[key]);
    Reflect.set(value, key, "overwritten");
  }
  if (Array.isArray(value)) Reflect.set(value, "length", 0);
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
