const LONGEST = 40;

/** Any value as a short phrase for a message: one line, with no control characters. */
export function show(value: unknown): string {
  if (typeof value === "string") {
    const text = value.length > LONGEST ? `${value.slice(0, LONGEST)}...` : value;
    return JSON.stringify(text).replace(
      /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
      (character) => `\\u${character.codePointAt(0)?.toString(16).padStart(4, "0")}`,
    );
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "object") return value === null ? "null" : "an object";
  return /function|symbol|bigint/.test(typeof value) ? `a ${typeof value}` : String(value);
}
