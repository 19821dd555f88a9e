import {
  type Engine,
  GameError,
  type GameTypes,
  type InputReader,
  type Ruleset,
  type Seat,
} from "@games/core";

/** Which tree to walk. */
export interface TreeSettings<T extends GameTypes> {
  /** The game's options. */
  options?: T["setup"];
  /** Actions that no seat takes, such as Battleship's `"auto"`. */
  exclude?: readonly T["action"][];
  /** A tree with more positions is refused. By default 2,000,000, and at most 10,000,000. */
  maxPositions?: number;
}

export const TREE_KEYS = ["options", "exclude", "maxPositions"] as const;

/** A game of more steps is refused. The walk recurses, and this keeps it within the stack. */
export const MAX_STEPS = 500;

/** The part of a game that is to be solved, and the refusals of what cannot be. */
export class Scope<T extends GameTypes> {
  readonly rules: Ruleset<T>;
  readonly options: T["options"];
  readonly seats: number;
  readonly exclude: readonly T["action"][];
  readonly maxPositions: number;

  constructor(rules: Ruleset<T>, settings: Record<(typeof TREE_KEYS)[number], InputReader>) {
    const { options, exclude, maxPositions } = settings;
    this.rules = rules;
    this.options = rules.parseOptions(options.value);
    this.seats = rules.seats(this.options);
    this.exclude = exclude.list(0, 10_000, []).map((item) => rules.parseAction(item.text(1, 1000)));
    this.maxPositions = maxPositions.integer(1, 10_000_000, 2_000_000);
  }

  /** All of an active seat's legal actions. A sample would give the solution of another game. */
  legal(engine: Engine<T>, seat: Seat): readonly T["action"][] {
    if (engine.listsAll?.(seat) ?? true) return engine.legalActions(seat);
    return this.refuse(
      "a turn of it takes free text or has more than 500 actions, which cannot be listed",
      "Offer fewer choices, or use the tree search",
    );
  }

  /** The legal actions that are not excluded. */
  allowed(legal: readonly T["action"][]): T["action"][] {
    const allowed = legal.filter((action) => !this.exclude.includes(action));
    if (allowed.length > 0) return allowed;
    if (legal.length === 0) this.refuse("a seat has to act, but has no legal action");
    return this.refuse("every action of one turn is excluded", "Exclude fewer");
  }

  refuseAsTooLarge(): never {
    const limit = this.maxPositions.toLocaleString("en-US");
    this.refuse(
      `its tree has more than ${limit} positions`,
      "Try smaller options, exclude some actions, raise the limit, or use the tree search",
    );
  }

  refuseAsTooLong(): never {
    this.refuse(
      `a game of it can last more than ${MAX_STEPS} steps`,
      "Try options that end it sooner, or use the tree search",
    );
  }

  refuse(cause: string, advice?: string): never {
    const message = `Cannot solve ${this.rules.id}: ${cause}.`;
    throw new GameError("bad-options", advice ? `${message} ${advice}.` : message);
  }
}
