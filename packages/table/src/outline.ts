// JSON as plain text, for a game that has no drawing or words of its own.

const LONGEST_INLINE = 60;

/** Short values stay beside their keys, and longer ones are indented beneath. */
export function outline(value: object): string[] {
  return Object.entries(value).flatMap(([key, item]) => {
    const line = inline(item);
    const isGrid = Array.isArray(item) && item.length > 1 && item.every(Array.isArray);
    if (!isContainer(item) || (line.length <= LONGEST_INLINE && !isGrid))
      return [`${key}: ${line}`];
    const isFlat = Array.isArray(item) && !item.some(isContainer);
    return isFlat ? [`${key}: ${line}`] : [`${key}:`, ...outline(item).map((row) => `  ${row}`)];
  });
}

/** A value on one line, with brackets around each list or object inside it. */
export function inline(value: unknown): string {
  if (!isContainer(value)) return value === null || value === "" ? "-" : String(value);
  const nested = (item: unknown): string =>
    isContainer(item) ? `(${inline(item)})` : inline(item);
  const parts = Array.isArray(value)
    ? value.map(nested)
    : Object.entries(value).map(([key, item]) => `${key} ${nested(item)}`);
  return parts.join(", ") || "none";
}

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
