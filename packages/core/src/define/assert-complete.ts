import { InputReader } from "../input-reader";

/** JavaScript has no compiler to say what a game or a ruleset lacks. */
export function assertComplete(spec: object, name: string, functions: readonly string[]): void {
  const given: Record<string, unknown> = Object(spec);
  new InputReader(given.id, `${name}'s id`).text(1, 100);
  for (const key of functions) {
    if (typeof given[key] !== "function")
      new InputReader(given[key], `${name}'s ${key}`).expected("a function");
  }
}
