// Each kind of value starts with a mark of its own, so that 1, "1" and [1] hash differently.
const NUMBER = -1;
const TRUE = -2;
const FALSE = -3;
const NULL = -4;
/** The parts of a text, a list or an object stand between these two. */
const OPEN = -5;
const CLOSE = -6;
const LENGTH = -7;
/** 2³² over the golden ratio, the usual multiplier of Fibonacci hashing. */
const MULTIPLIER = 0x9e3779b1;

/**
 * Folds a JSON value into a 32-bit hash, several times as fast as writing it out would be.
 * As in JSON, the order of an object's keys does not count, nor does a key that is `undefined`.
 */
export function fingerprint(hash: number, value: unknown): number {
  // A fold takes only whole numbers, so a fraction goes in apart.
  if (typeof value === "number") {
    return fold(fold(fold(hash, NUMBER), value), (value % 1) * 2 ** 31);
  }
  if (typeof value === "boolean") return fold(hash, value ? TRUE : FALSE);
  if (value === null) return fold(hash, NULL);
  let result = fold(hash, OPEN);
  if (typeof value === "string") {
    for (let at = 0; at < value.length; at++) result = fold(result, value.charCodeAt(at));
  } else if (Array.isArray(value)) {
    for (const item of value) result = fingerprint(result, item);
  } else if (typeof value === "object") {
    // A sum is the same in any order.
    let entries = 0;
    for (const key in value) {
      const item = value[key as keyof object];
      if (item !== undefined) entries = (entries + fingerprint(fingerprint(0, key), item)) | 0;
    }
    result = fold(result, entries);
  }
  return fold(result, CLOSE);
}

function fold(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, MULTIPLIER);
  return product ^ (product >>> 15);
}

/** Adds each number in a JSON value, each list's length, and a count of each other plain value. */
export function addAmounts(path: number, value: unknown, amounts: Map<number, number>): void {
  if (typeof value === "number") {
    amounts.set(path, value);
  } else if (Array.isArray(value)) {
    amounts.set(fold(path, LENGTH), value.length);
    for (const [index, item] of value.entries()) {
      // Where a word stands in a list seldom matters.
      addAmounts(typeof item === "string" ? path : fold(path, index), item, amounts);
    }
  } else if (typeof value === "object" && value !== null) {
    for (const key in value)
      addAmounts(fingerprint(path, key), value[key as keyof object], amounts);
  } else {
    const key = fingerprint(path, value);
    amounts.set(key, (amounts.get(key) ?? 0) + 1);
  }
}
