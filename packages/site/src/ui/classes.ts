/** The class names whose conditions hold. */
export function classes(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}
