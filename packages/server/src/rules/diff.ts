type Container = Record<string, unknown>;

/**
 * The patch that makes one JSON value of another, or `undefined` if they are equal. The protocol's
 * page in the manual has its form.
 */
export function diff(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (!isContainer(after)) return after ?? null;
  if (!isContainer(before) || Array.isArray(before) !== Array.isArray(after)) return [after];
  return Array.isArray(after) ? diffLists(before as never, after) : diffObjects(before, after);
}

function diffObjects(before: Container, after: Container): unknown {
  const [oldKeys, keys] = [Object.keys(before), Object.keys(after)];
  if (oldKeys.length !== keys.length) return [after];
  let patch: Container | undefined;
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as string;
    if (key !== oldKeys[index]) return [after];
    if (before[key] === after[key]) continue;
    const change = diff(before[key], after[key]);
    if (change === undefined) continue;
    // JSON drops a key that is undefined, and assigning to `__proto__` makes no key.
    if (before[key] === undefined || after[key] === undefined || key === "__proto__")
      return [after];
    patch ??= {};
    patch[key] = change;
  }
  return patch;
}

function diffLists(before: readonly unknown[], after: readonly unknown[]): unknown {
  const shortest = Math.min(before.length, after.length);
  if (before.length === after.length) {
    let patch: Container | undefined;
    let changes = 0;
    for (let index = 0; index < shortest; index++) {
      const change = diff(before[index], after[index]);
      if (change === undefined) continue;
      patch ??= {};
      patch[index] = change;
      changes++;
    }
    // Where most of a list of plain values has changed, the list is shorter than the patch.
    return changes * 2 > shortest && !isContainer(after[0]) ? [after] : patch;
  }
  let [start, end] = [0, 0];
  const [oldLast, last] = [before.length - 1, after.length - 1];
  while (start < shortest && isEqual(before[start], after[start])) start++;
  while (start + end < shortest && isEqual(before[oldLast - end], after[last - end])) end++;
  if (start + end === 0) return [after];
  return [start, before.length - start - end, ...after.slice(start, after.length - end)];
}

function isEqual(a: unknown, b: unknown): boolean {
  return a === b || diff(a, b) === undefined;
}

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}
