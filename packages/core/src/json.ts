import { isPlainObject } from "./input-reader";

/** A deep copy by way of text: what a save would keep of the value, whatever it holds. */
export function roundTrip<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/**
 * A deep copy of JSON, several times faster than `roundTrip`. Like that, it drops keys that
 * are `undefined`. A Map, a Set or a class's instance would silently lose its contents, so it throws.
 *
 * @param name - What that error calls the value.
 * @param copies - With this empty map, an object that the value holds twice is one in the copy too.
 */
export function copyJson<Value>(value: Value, name: string, copies?: Map<object, object>): Value {
  if (typeof value !== "object" || value === null) return value;
  const known = copies?.get(value);
  if (known) return known as Value;
  if (Array.isArray(value)) {
    // Most lists hold no objects, and a slice copies those far faster than a map does.
    const items = value.slice();
    copies?.set(value, items);
    for (let at = 0; at < items.length; at++) {
      if (typeof items[at] === "object") items[at] = copyJson(items[at], name, copies);
    }
    return items as Value;
  }
  if (!isPlainObject(value)) {
    throw new TypeError(`${name} must be JSON, but holds a ${value.constructor?.name}.`);
  }
  // Spreading makes every key the copy's own, so that assigning to "__proto__" sets no prototype.
  const copy: Record<string, unknown> = { ...value };
  copies?.set(value, copy);
  for (const key in copy) {
    const item = copy[key];
    if (item === undefined) delete copy[key];
    else if (typeof item === "object") copy[key] = copyJson(item, name, copies);
  }
  return copy as Value;
}
