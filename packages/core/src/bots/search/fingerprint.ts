/**
 * Folds a JSON value into a 32-bit hash, several times as fast as writing it out would be.
 * As in JSON, the order of an object's keys does not count, nor does a key that is `undefined`.
 */
export function fingerprint(hash: number, value: unknown): number {
  // Each kind of value starts with a mark of its own, and a run of parts ends with one.
  if (typeof value === "number") return fold(fold(fold(hash, -1), value), (value % 1) * 2 ** 31);
  if (typeof value === "boolean") return fold(hash, value ? -2 : -3);
  if (value === null) return fold(hash, -4);
  let result = fold(hash, -5);
  if (typeof value === "string") {
    for (let at = 0; at < value.length; at++) result = fold(result, value.charCodeAt(at));
  } else if (Array.isArray(value)) {
    for (const item of value) result = fingerprint(result, item);
  } else if (typeof value === "object") {
    let entries = 0;
    for (const key in value) {
      const item = value[key as keyof object];
      if (item !== undefined) entries = (entries + fingerprint(fingerprint(0, key), item)) | 0;
    }
    result = fold(result, entries);
  }
  return fold(result, -6);
}

function fold(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Adds a hash for each plain value inside a JSON value, together with the path that leads to it. */
export function addFeatures(path: number, value: unknown, features: number[]): void {
  if (Array.isArray(value)) {
    features.push(fold(fold(path, -7), value.length));
    for (const [index, item] of value.entries()) addFeatures(fold(path, index), item, features);
  } else if (typeof value === "object" && value !== null) {
    for (const key in value)
      addFeatures(fingerprint(path, key), value[key as keyof object], features);
  } else {
    features.push(fingerprint(path, value));
  }
}
