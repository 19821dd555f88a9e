import { isPlainObject } from "../input-reader";

/**
 * A deep copy of JSON, several times faster than one through text. Like text, it drops keys that
 * are `undefined`. A Map, a Set or a class's instance would silently lose its contents, so it throws.
 */
export function copyJson<Value>(value: Value, name = "The options"): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => copyJson(item, name)) as Value;
  if (!isPlainObject(value)) {
    throw new TypeError(`${name} must be JSON, but holds a ${value.constructor?.name}.`);
  }
  // Spreading makes every key the copy's own, so that assigning to "__proto__" sets no prototype.
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    const item = copy[key];
    if (item === undefined) delete copy[key];
    else if (typeof item === "object") copy[key] = copyJson(item, name);
  }
  return copy as Value;
}
