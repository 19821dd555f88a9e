import { GameError } from "./game-error";
import { show } from "./show";

/**
 * Reads untrusted input into typed values, for a ruleset's `parseOptions` and `parseAction`.
 * A wrong value throws a {@link GameError} that names its path. A method's `fallback` stands in
 * for `undefined` only; without one, the value is required.
 *
 * @example
 * ```ts
 * import { InputReader } from "@games/core";
 *
 * const { size, wrap } = new InputReader({ size: 8 }).fields(["size", "wrap"]);
 * console.log(size.integer(2, 26, 10), wrap.boolean(false)); // => 8 false
 * ```
 */
export class InputReader {
  /** The value as it was given. */
  readonly value: unknown;
  readonly #name: string;
  readonly #code: GameError["code"];
  #parent: InputReader | undefined;
  #key: string | number = "";

  /**
   * @param value - What to read.
   * @param name - What messages call the whole value.
   * @param code - The code of the errors.
   */
  constructor(value: unknown, name = "The options", code: GameError["code"] = "bad-options") {
    this.value = value;
    this.#name = name;
    this.#code = code;
  }

  /** A reader for each key of a plain object. Other keys are refused; `undefined` reads as `{}`. */
  fields<const Key extends string>(keys: readonly Key[]): Record<Key, InputReader> {
    const object = this.#or({}) as Record<string, unknown>;
    if (!isPlainObject(object)) {
      if (show(object) === "an object") this.refuse("must be an object, not an instance");
      this.expected("an object");
    }
    for (const key of Object.keys(object)) {
      if (keys.includes(key as Key)) continue;
      const path = this.#child(key, undefined).#path();
      const known = keys.length > 0 ? `The keys are: ${keys.join(", ")}.` : "There are no keys.";
      throw new GameError(this.#code, `Unknown key ${show(path)}. ${known}`, { path });
    }
    const readers = {} as Record<Key, InputReader>;
    for (const key of keys) {
      readers[key] = this.#child(key, Object.hasOwn(object, key) ? object[key] : undefined);
    }
    return readers;
  }

  /** A reader for each item of a list of `min` to `max` items. */
  list(min: number, max: number, fallback?: readonly unknown[]): InputReader[] {
    const list = this.#or(fallback);
    if (!Array.isArray(list) || list.length < min || list.length > max) {
      this.expected(`a list of ${min === max ? min : `${min} to ${max}`}`);
    }
    const readers: InputReader[] = [];
    for (let index = 0; index < list.length; index++) readers.push(this.#child(index, list[index]));
    return readers;
  }

  /** A whole number from `min` to `max`. */
  integer(min: number, max: number, fallback?: number): number {
    return this.#inRange(Number.isInteger, "a whole number", min, max, fallback);
  }

  /** A number from `min` to `max`. */
  number(min: number, max: number, fallback?: number): number {
    return this.#inRange(Number.isFinite, "a number", min, max, fallback);
  }

  /** `true` or `false`. */
  boolean(fallback?: boolean): boolean {
    return this.choice([true, false], fallback);
  }

  /** Text of `min` to `max` UTF-16 code units. */
  text(min: number, max: number, fallback?: string): string {
    const text = this.#or(fallback);
    if (typeof text === "string" && text.length >= min && text.length <= max) return text;
    return this.expected(`text of ${min} to ${max} characters`);
  }

  /** One of the `choices`. */
  choice<const Choice>(choices: readonly Choice[], fallback?: Choice): Choice {
    const index = choices.indexOf(this.#or(fallback) as Choice);
    if (index < 0) this.expected(choices.map(show).join(" or "));
    return choices[index] as Choice;
  }

  /** Throws "_path_ must be _what_, not _value_." The value is shortened and escaped. */
  expected(what: string): never {
    const found = this.value === undefined ? "but is missing" : `not ${show(this.value)}`;
    return this.refuse(`must be ${what}, ${found}`);
  }

  /** Throws "_path_ _problem_." */
  refuse(problem: string): never {
    const path = this.#path() || undefined;
    throw new GameError(this.#code, `${path ?? this.#name} ${problem}.`, { path });
  }

  #inRange(
    isKind: (value: unknown) => boolean,
    kind: string,
    min: number,
    max: number,
    fallback?: number,
  ): number {
    const value = this.#or(fallback) as number;
    // Adding 0 turns -0, which JSON cannot keep, into 0.
    if (isKind(value) && value >= min && value <= max) return value + 0;
    return this.expected(`${kind} from ${min} to ${max}`);
  }

  #or(fallback: unknown): unknown {
    return this.value === undefined ? fallback : this.value;
  }

  /** Worked out only for an error, as most input has none. */
  #path(): string {
    const above = this.#parent ? this.#parent.#path() : "";
    return above ? `${above}.${this.#key}` : `${this.#key}`;
  }

  #child(key: string | number, value: unknown): InputReader {
    const child = new InputReader(value, this.#name, this.#code);
    child.#parent = this;
    child.#key = key;
    return child;
  }
}

/** Whether `value` is an object as JSON makes them, in this realm or another. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === null || prototype === Object.prototype) return true;
  // An object literal's `__proto__: {…}` also gives a chain of plain objects, but a longer one.
  return Object.getPrototypeOf(prototype) === null && Object.hasOwn(prototype as object, "valueOf");
}

/** JavaScript has no compiler to say what a game lacks. `owner` starts the error, as "A game's" does. */
export function assertFunctions(object: object, owner: string, keys: readonly string[]): void {
  for (const key of keys) {
    const value: unknown = Reflect.get(object, key);
    if (typeof value !== "function")
      new InputReader(value, `${owner} ${key}`).expected("a function");
  }
}
