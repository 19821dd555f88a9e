import type { Engine, GameTypes, Rng, Ruleset, Seat } from "../contract";
import type { GameDefinition } from "../game-definition";
import { roundTrip } from "../json";
import { WAIT } from "../moves/prompt";
import { pick } from "../random/chance";
import type { Generator } from "../random/generator";
import { seededRng } from "../random/rng";
import type { Session } from "../session";
import { findDifference, isEqual } from "./json";

/** A check runs at each of its first so many occasions, and ever more rarely after them. */
const THOROUGH = 4;

// The checks hold for any game, so they know nothing of its types.
export type World = Engine<GameTypes>;
export type Event = GameTypes["event"];
/** A seat, or `null` for a spectator. */
export type Viewer = Seat | null;

/** What a session and an engine have in common. */
type Position = Omit<World, "check" | "step" | "clone">;

/** A check's finding, before it has a seed and a record. */
export class Violation extends Error {}

export function fail(problem: string): never {
  throw new Violation(problem);
}

export function assertSame(a: unknown, b: unknown, problem: string, path = ""): void {
  if (differ(a, b)) fail(`${problem}: ${findDifference(a, b, path)}.`);
}

/** The order of keys does not count, nor does what JSON would lose, which another check names. */
export function differ(a: unknown, b: unknown): boolean {
  return !isEqual(a, b) && JSON.stringify(a) !== JSON.stringify(b);
}

export function nameOf(viewer: Viewer): string {
  return viewer === null ? "a spectator" : `seat ${viewer}`;
}

/** One game under test, and what the checks need to probe it. */
export class Trial {
  readonly game: GameDefinition<GameTypes>;
  readonly rules: Ruleset<GameTypes>;
  readonly session: Session<GameTypes>;
  readonly seats: readonly Seat[];
  /** Every seat, and then a spectator. */
  readonly viewers: readonly Viewer[];
  /** The kit's own chance, apart from the game's. */
  readonly rng: Rng;
  /** Actions that were legal at some point, to try where they may not be. */
  readonly seen = new Set<string>();
  /** Steps that the running check has tried past the session's position. A failure's record ends with them. */
  ahead: string[][] = [];
  readonly #reveals: (event: Event) => unknown;

  constructor(
    game: GameDefinition<GameTypes>,
    session: Session<GameTypes>,
    rng: Rng,
    reveals: (event: Event) => unknown,
  ) {
    this.game = game;
    this.rules = game.rules;
    this.session = session;
    this.rng = rng;
    this.#reveals = reveals;
    this.seats = Array.from({ length: game.rules.seats(session.options) }, (_, seat) => seat);
    this.viewers = [...this.seats, null];
  }

  /** Whether the definition says that nothing in a position is hidden, not even the order of a deck. */
  get isOpen(): boolean {
    return this.game.hasSecrets?.(this.session.options) === false;
  }

  /** Whether to spend a check on this occasion, counted from 0. */
  isDue(occasion: number): boolean {
    return this.rng.int(occasion + 1) <= THOROUGH;
  }

  /** The events as the viewer may hear them. */
  heardBy(viewer: Viewer, events: readonly Event[]): readonly Event[] {
    const { rules } = this;
    return rules.eventFor ? events.flatMap((one) => rules.eventFor?.(one, viewer) ?? []) : events;
  }

  /** The parts of these events that the author says are meant to let a secret out. */
  revealed(events: readonly Event[]): unknown[] {
    return events.flatMap((event) => {
      const part = this.#reveals(event) ?? false;
      return part === false ? [] : [part === true ? event : part];
    });
  }

  /** A copy of all that every seat and a spectator can see. */
  snapshot(position: Position = this.session): object {
    return roundTrip(this.look(position));
  }

  /** The same for some viewers, and uncopied, to compare at once. */
  look(position: Position = this.session, viewers = this.viewers): object {
    const { active, outcome, timing = null } = position;
    const seen: Record<string, unknown> = { active, outcome, timing };
    for (const seat of viewers) {
      const view = position.view(seat);
      if (seat === null) seen.spectator = { view };
      else {
        const prompts = position.prompts?.(seat) ?? [];
        seen[`seat${seat}`] = { view, legalActions: position.legalActions(seat), prompts };
      }
    }
    return seen;
  }

  /** As at a table, only one seat moves in a race, so its chance is the game's own. */
  randomActions(position: Position = this.session): string[] {
    const { active, timing } = position;
    const first = timing?.isRace && active.length > 0 ? pick(active, this.rng) : undefined;
    return active.map((seat) => {
      if (first !== undefined && seat !== first) return WAIT;
      const legal = position.legalActions(seat);
      if (legal.length === 0) fail(`seat ${seat} is active, with no legal action.`);
      return pick(legal, this.rng);
    });
  }

  /** Random actions that the caller is about to play on the real game, or on a copy of it. */
  nextStep(position: Position = this.session): string[] {
    const actions = this.randomActions(position);
    this.ahead.push(actions);
    return actions;
  }

  /** An engine at the session's position that a check may spoil, and the chance still to come. */
  rebuild(): { engine: World; chance: Generator } {
    const { seed, options, steps } = this.session.record();
    const chance = seededRng(seed);
    const engine = this.rules.create(this.rules.parseOptions(options), chance);
    for (const actions of steps) engine.step(actions, chance);
    return { engine, chance };
  }
}

/** Steps an engine, and returns the events. */
export function stepEngine(engine: World, actions: readonly string[], chance: Rng): Event[] {
  const events: Event[] = [];
  engine.step([...actions], chance, (event) => events.push(event));
  return events;
}
