// Patches are written straight to JSON, as building them first took as long as finding them.
// The protocol's page in the manual has their form.
type Container = Record<string, unknown>;

/** Up to so many changed items of a list are patched in place. More are spliced. */
const MOST_PATCHED_ITEMS = 2;
const SHORT_LIST = 8;
const NEEDS_NO_ESCAPES = /^[ !#-[\]-~]*$/;

/** The patch that makes one JSON value of another, or `""` if they are equal. */
export function diff(before: unknown, after: unknown): string {
  if (before === after) return "";
  if (!isContainer(after)) return toJson(after);
  if (!isContainer(before) || Array.isArray(before) !== Array.isArray(after)) return replace(after);
  return Array.isArray(after) ? diffLists(before as never, after) : diffObjects(before, after);
}

function diffObjects(before: Container, after: Container): string {
  const oldKeys = Object.keys(before);
  let members = "";
  let index = 0;
  for (const key in after) {
    if (key !== oldKeys[index++]) return replace(after);
    const old = before[key];
    const value = after[key];
    const change = old === value ? "" : diff(old, value);
    if (change === "") continue;
    // JSON drops a key that is undefined, and assigning to `__proto__` makes no key.
    if (old === undefined || value === undefined || key === "__proto__") return replace(after);
    members += `${members === "" ? "{" : ","}${quote(key)}:${change}`;
  }
  if (index !== oldKeys.length) return replace(after);
  return members === "" ? "" : `${members}}`;
}

function diffLists(before: readonly unknown[], after: readonly unknown[]): string {
  const oldLength = before.length;
  const { length } = after;
  const shortest = Math.min(oldLength, length);
  let start = shortest > SHORT_LIST ? skipSame(before, after, 0, shortest) : 0;
  while (start < shortest && isEqual(before[start], after[start])) start++;
  if (start === length && length === oldLength) return "";
  let end = 0;
  while (start + end < shortest && isEqual(before[oldLength - 1 - end], after[length - 1 - end])) {
    end++;
  }
  const isSameShape = length === oldLength && isContainer(after[start]);
  if (isSameShape) return diffItems(before, after, start, Infinity) as string;
  // An item is often taken out of a list by putting the last in its place.
  const isLongSplice = length <= oldLength && length - end - start > 2 * MOST_PATCHED_ITEMS;
  const inPlace = isLongSplice && diffItems(before, after, start, MOST_PATCHED_ITEMS);
  if (inPlace) return inPlace;
  return start + end === 0
    ? replace(after)
    : splice(start, oldLength - start - end, after, length - end);
}

/** Patches a list that has not grown, item by item. It gives up if over `most` have changed. */
function diffItems(
  before: readonly unknown[],
  after: readonly unknown[],
  start: number,
  most: number,
): string | undefined {
  const members: string[] = [];
  for (let index = start; index < after.length; index++) {
    if (after.length > SHORT_LIST) index = skipSame(before, after, index, after.length - 1);
    const change = diff(before[index], after[index]);
    if (change !== "" && members.push(`"${index}":${change}`) > most) return undefined;
  }
  if (after.length < before.length) members.push(`"length":${after.length}`);
  return `{${members.join()}}`;
}

/**
 * The first index from `start` at which the lists do not hold the very same item, or else `stop`.
 * It is for long lists only: a loop that meets every kind of list is several times slower in V8.
 */
export function skipSame(
  before: readonly unknown[],
  after: readonly unknown[],
  start: number,
  stop: number,
): number {
  let index = start;
  while (index < stop && Object.is(before[index], after[index])) index++;
  return index;
}

/** Takes `count` items out at `start`, and puts in those of `after` from there up to `stop`. */
function splice(start: number, count: number, after: readonly unknown[], stop: number): string {
  let items = "";
  for (let index = start; index < stop; index++) items += `,${toJson(after[index])}`;
  return `[${start},${count}${items}]`;
}

function replace(value: unknown): string {
  return `[${JSON.stringify(value)}]`;
}

/** A call of `JSON.stringify` costs more than all else that a small change needs. */
function toJson(value: unknown): string {
  if (typeof value === "string") return quote(value);
  const isPlain = typeof value === "boolean" || Number.isFinite(value);
  return isPlain ? `${value}` : (JSON.stringify(value) ?? "null");
}

function quote(text: string): string {
  return NEEDS_NO_ESCAPES.test(text) ? `"${text}"` : JSON.stringify(text);
}

function isEqual(a: unknown, b: unknown): boolean {
  return a === b || (isContainer(a) && diff(a, b) === "");
}

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}
