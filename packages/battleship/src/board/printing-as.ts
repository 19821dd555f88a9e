/** Freezes a plain object with its own `toString`, which copies and comparisons do not see. */
export function printingAs<Value extends object>(
  value: Value,
  text: () => string,
): Readonly<Value> {
  return Object.freeze(Object.defineProperty(value, "toString", { value: text }));
}
