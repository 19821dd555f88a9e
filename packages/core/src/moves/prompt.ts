/** What a move's argument can choose among. */
export type Item = string | number | boolean;

/** An argument from {@link oneOf}. */
export interface OneOf<Of extends Item = Item> {
  /** Tells the kinds of argument apart. */
  readonly type: "oneOf";
  /** What may be chosen, each listed once. */
  readonly items: readonly Of[];
  /** Why the choice is so narrow, in the author's words. */
  readonly hint?: string;
}

/** An argument from {@link someOf}. */
export interface SomeOf<Of extends Item = Item> {
  /** Tells the kinds of argument apart. */
  readonly type: "someOf";
  /** What may be taken. An item that is listed twice may be taken twice. */
  readonly items: readonly Of[];
  /** The fewest to take. */
  readonly min: number;
  /** The most to take. */
  readonly max: number;
}

/** An argument from {@link integer}. */
export interface WholeNumber {
  /** Tells the kinds of argument apart. */
  readonly type: "integer";
  /** The least. */
  readonly min: number;
  /** The greatest. */
  readonly max: number;
}

/** An argument from {@link text}. */
export interface FreeText {
  /** Tells the kinds of argument apart. */
  readonly type: "text";
  /** The most characters, counted in code points. */
  readonly maxLength: number;
  /** What bots and the test kit say. */
  readonly samples: readonly string[];
}

/** One thing to choose in a move. It is JSON. */
export type Argument = OneOf | SomeOf | WholeNumber | FreeText;

/** A move that a seat may make now, and what it must choose. A move with alternatives has a prompt for each. */
export interface Prompt {
  /** The move's name. */
  readonly move: string;
  /** Its arguments by name, in the author's order. */
  readonly args: Readonly<Record<string, Argument>>;
}

/** What was chosen for each argument. */
export type Values = Readonly<Record<string, Item | readonly Item[]>>;

/** An action, taken apart. */
export interface Choice {
  readonly move: string;
  readonly args: Values;
}

/** The action of a seat that lets a race or a time limit pass. */
export const WAIT = "wait";
