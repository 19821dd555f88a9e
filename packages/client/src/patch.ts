type Container = Record<string, unknown>;

/**
 * The value that a patch makes of `before`, frozen, and sharing all that has not changed.
 *
 * - `[value]`, or a value that is no list or object, takes its place.
 * - `[start, count, ...items]` splices a list.
 * - An object patches the members that it names, of an object or a list. Its `length` cuts a list.
 */
export function applyPatch(before: unknown, patch: unknown): unknown {
  if (!isContainer(patch)) return patch;
  if (Array.isArray(patch)) {
    if (patch.length === 1) return freeze(patch[0]);
    // V8 slices a frozen list many times more slowly than it spreads one.
    const [list, [start, count]] = [[...(before as unknown[])], patch];
    const items = patch.slice(2).map(freeze);
    return Object.freeze(list.slice(0, start).concat(items, list.slice(start + count)));
  }
  const after = (Array.isArray(before) ? [...before] : { ...(before as Container) }) as Container;
  for (const key in patch) after[key] = applyPatch(after[key], patch[key]);
  return Object.freeze(after);
}

function freeze(value: unknown): unknown {
  if (isContainer(value)) for (const key in value) freeze(value[key]);
  return Object.freeze(value);
}

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}
