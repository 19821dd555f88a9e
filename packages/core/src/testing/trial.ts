import type { Engine, GameTypes, Rng, Ruleset, Seat } from "../contract";
import { roundTrip } from "../json";
import { WAIT } from "../moves/prompt";
import { pick } from "../random/chance";
import type { Generator } from "../random/generator";
import { seededRng } from "../random/rng";
import type { Session } from "../session";
import { findDifference } from "./json";

/** A check runs at each of its first so many occasions, and ever more rarely after them. */
const THOROUGH = 4;

/** What a session and an engine have in common. */
export type Position<T extends GameTypes> = Pick<
  Engine<T>,
  "active" | "outcome" | "legalActions" | "view" | "prompts" | "timing"
>;

/** A check's finding, before it has a seed and a record. */
export class Violation extends Error {}

export function assertThat(condition: boolean, problem: string): void {
  if (!condition) throw new Violation(problem);
}

export function assertSame(a: unknown, b: unknown, problem: string, path = ""): void {
  if (JSON.stringify(a) === JSON.stringify(b)) return;
  const difference = findDifference(a, b, path);
  assertThat(!difference, `${problem}: ${difference}.`);
}

export function nameOf(viewer: Seat | null): string {
  return viewer === null ? "a spectator" : `seat ${viewer}`;
}

/** One game under test, and what the checks need to probe it. */
export class Trial<T extends GameTypes> {
  readonly rules: Ruleset<T>;
  readonly session: Session<T>;
  readonly seats: readonly Seat[];
  /** Every seat, and then a spectator. */
  readonly viewers: readonly (Seat | null)[];
  /** The kit's own chance, apart from the game's. */
  readonly rng: Rng;
  /** Actions that were legal at some point, to try where they may not be. */
  readonly seen = new Set<T["action"]>();
  /** Steps that the running check has tried past the session's position. A failure's record ends with them. */
  ahead: T["action"][][] = [];
  readonly #reveals: (event: T["event"]) => unknown;

  constructor(
    rules: Ruleset<T>,
    session: Session<T>,
    rng: Rng,
    reveals: (event: T["event"]) => unknown,
  ) {
    this.#reveals = reveals;
    this.rules = rules;
    this.session = session;
    this.rng = rng;
    this.seats = Array.from({ length: rules.seats(session.record().options) }, (_, seat) => seat);
    this.viewers = [...this.seats, null];
  }

  /** Whether to spend a check on this occasion, counted from 0. */
  isDue(occasion: number): boolean {
    return this.rng.int(occasion + 1) <= THOROUGH;
  }

  /** The events as the viewer may hear them. */
  heardBy(viewer: Seat | null, events: readonly T["event"][]): T["event"][] {
    const { rules } = this;
    return events.flatMap(
      (event) => (rules.eventFor ? rules.eventFor(event, viewer) : event) ?? [],
    );
  }

  /** The parts of these events that the author says are meant to let a secret out. */
  revealed(events: readonly T["event"][]): unknown[] {
    return events.flatMap((event) => {
      const part = this.#reveals(event) ?? false;
      return part === false ? [] : [part === true ? event : part];
    });
  }

  /** A copy of all that every seat and a spectator can see. */
  snapshot(position: Position<T> = this.session): object {
    return roundTrip(this.look(position));
  }

  /** The same for some viewers, and uncopied, to compare at once. */
  look(
    position: Position<T> = this.session,
    viewers: readonly (Seat | null)[] = this.viewers,
  ): object {
    const seen = viewers.map((seat) =>
      seat === null
        ? ["spectator", { view: position.view(null) }]
        : [
            `seat${seat}`,
            {
              view: position.view(seat),
              legalActions: position.legalActions(seat),
              prompts: position.prompts?.(seat) ?? [],
            },
          ],
    );
    const { active, outcome, timing = null } = position;
    return { active, outcome, timing, ...Object.fromEntries(seen) };
  }

  /** As at a table, only one seat moves in a race, so its chance is the game's own. */
  randomActions(position: Position<T> = this.session): T["action"][] {
    const { active, timing } = position;
    const first = timing?.isRace && active.length > 0 ? pick(active, this.rng) : undefined;
    return active.map((seat) => {
      if (first !== undefined && seat !== first) return WAIT;
      const legal = position.legalActions(seat);
      assertThat(legal.length > 0, `seat ${seat} is active, with no legal action.`);
      return pick(legal, this.rng);
    });
  }

  /** Random actions that the caller is about to play on the real game, or on a copy of it. */
  nextStep(position: Position<T> = this.session): T["action"][] {
    const actions = this.randomActions(position);
    this.ahead.push(actions);
    return actions;
  }

  /** An engine at the session's position that a check may spoil, and the chance still to come. */
  rebuild(): { engine: Engine<T>; chance: Generator } {
    const { seed, options, steps } = this.session.record();
    const chance = seededRng(seed);
    const engine = this.rules.create(this.rules.parseOptions(options), chance);
    for (const actions of steps) engine.step(actions, chance);
    return { engine, chance };
  }
}

/** Steps an engine, and returns the events. */
export function stepEngine<T extends GameTypes>(
  engine: Engine<T>,
  actions: readonly T["action"][],
  chance: Rng,
): T["event"][] {
  const events: T["event"][] = [];
  engine.step([...actions], chance, (event) => events.push(event));
  return events;
}
