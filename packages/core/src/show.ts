const LONGEST_VALUE = 40;
const LONGEST_ERROR = 200;

/** Any value as a short phrase for a message: one line, with no control characters. */
export function show(value: unknown): string {
  if (typeof value === "string") return printable(JSON.stringify(shorten(value, LONGEST_VALUE)));
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "object") return value === null ? "null" : "an object";
  return /function|symbol|bigint/.test(typeof value) ? `a ${typeof value}` : String(value);
}

/** Whatever was thrown, on one short line. */
export function describeError(error: unknown): string {
  const { name, message } = Object(error) as Partial<Error>;
  if (typeof name !== "string" || typeof message !== "string") return show(error);
  return printable(shorten(`${name}: ${message}`, LONGEST_ERROR));
}

function shorten(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}...` : text;
}

/** Escapes controls, line breaks, and the invisible marks that could reorder a message. */
function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.codePointAt(0)?.toString(16).padStart(4, "0")}`,
  );
}
