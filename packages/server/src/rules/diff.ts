// Patches are written straight to JSON, as building them first took as long as finding them.
// The protocol's page in the manual has their form.
type Container = Record<string, unknown>;

/** The patch that makes one JSON value of another, or `""` if they are equal. */
export function diff(before: unknown, after: unknown): string {
  if (before === after) return "";
  if (!isContainer(after)) return JSON.stringify(after) ?? "null";
  if (!isContainer(before) || Array.isArray(before) !== Array.isArray(after)) return replace(after);
  return Array.isArray(after) ? diffLists(before as never, after) : diffObjects(before, after);
}

/** As `diff`, for a list that has only grown or been cut, and shares its items. It reads only the ends. */
export function diffLogs(before: readonly unknown[], after: readonly unknown[]): string {
  if (before === after) return "";
  let kept = Math.min(before.length, after.length);
  while (kept > 0 && before[kept - 1] !== after[kept - 1]) kept--;
  let items = "";
  for (let index = kept; index < after.length; index++) items += `,${JSON.stringify(after[index])}`;
  return `[${kept},${before.length - kept}${items}]`;
}

function diffObjects(before: Container, after: Container): string {
  const oldKeys = Object.keys(before);
  let [members, index] = ["", 0];
  for (const key in after) {
    if (key !== oldKeys[index++]) return replace(after);
    const [old, value] = [before[key], after[key]];
    const change = old === value ? "" : diff(old, value);
    if (change === "") continue;
    // JSON drops a key that is undefined, and assigning to `__proto__` makes no key.
    if (old === undefined || value === undefined || key === "__proto__") return replace(after);
    members += `${members === "" ? "{" : ","}${JSON.stringify(key)}:${change}`;
  }
  if (index !== oldKeys.length) return replace(after);
  return members === "" ? "" : `${members}}`;
}

function diffLists(before: readonly unknown[], after: readonly unknown[]): string {
  const [oldLength, length] = [before.length, after.length];
  const shortest = Math.min(oldLength, length);
  let [start, end] = [0, 0];
  while (start < shortest && isEqual(before[start], after[start])) start++;
  if (start === length && length === oldLength) return "";
  while (start + end < shortest && isEqual(before[oldLength - 1 - end], after[length - 1 - end]))
    end++;
  if (length === oldLength && isContainer(after[start])) {
    const members: string[] = [];
    for (let index = start; index < length - end; index++) {
      const change = diff(before[index], after[index]);
      if (change !== "") members.push(`"${index}":${change}`);
    }
    return `{${members.join()}}`;
  }
  if (start + end === 0) return replace(after);
  const items =
    start + end < length ? `,${JSON.stringify(after.slice(start, length - end)).slice(1)}` : "]";
  return `[${start},${oldLength - start - end}${items}`;
}

function replace(value: unknown): string {
  return `[${JSON.stringify(value)}]`;
}

function isEqual(a: unknown, b: unknown): boolean {
  return a === b || (isContainer(a) && diff(a, b) === "");
}

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}
