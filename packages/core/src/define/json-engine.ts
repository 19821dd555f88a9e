import type { GameTypes, Outcome, Seat, Timing } from "../contract";
import { copyJson } from "../json";
import { withWinner } from "../outcome";
import { show } from "../show";
import type { Ending } from "./ruleset-spec";

/** What the rules say of one state. Clones share it, so it holds no part of a state that can still change. */
export interface Status<Choices> {
  readonly outcome: Outcome | null;
  readonly active: readonly Seat[];
  readonly timing: Timing | null;
  /** What each seat may do, once it has been asked for. */
  readonly choices: Choices[];
}

/** What the rules of a JSON state have in common. */
export interface JsonRules {
  outcome(state: unknown): Ending | null;
  view(state: unknown, seat: Seat | null): object;
}

type Event = GameTypes["event"];

/** The part of an engine that keeps a JSON state, and copies whatever it hands out. */
export abstract class JsonEngine<Rules extends JsonRules, Choices> {
  protected readonly rules: Rules;
  protected readonly state: unknown;
  /** Kept until the next step, as one checked step would otherwise ask the rules six times over. */
  protected known: Status<Choices> | null = null;

  /** It copies the state, which may share parts with the options, a view or a constant. */
  constructor(rules: Rules, state: unknown, original?: JsonEngine<Rules, Choices>) {
    this.rules = rules;
    // After `s.aim = s.units[0]`, a change to either is one to both, and so it must be in a clone.
    this.state = copyJson(state, "The state", original && new Map());
    if (original) this.known = original.known;
  }

  get active(): readonly Seat[] {
    return this.status().active.slice();
  }

  get outcome(): Outcome | null {
    return copyJson(this.status().outcome, "The outcome");
  }

  view(seat: Seat | null): object {
    return copyJson(this.rules.view(this.state, seat), "The view");
  }

  /** The status of a game that goes on. */
  protected abstract whoActs(): Status<Choices>;

  protected status(): Status<Choices> {
    if (this.known) return this.known;
    const ending = this.rules.outcome(this.state);
    const outcome = ending && withWinner(copyJson(ending, "The outcome"));
    this.known = outcome ? { outcome, active: [], timing: null, choices: [] } : this.whoActs();
    return this.known;
  }

  /** Passes on what the author's function of that name gave. */
  protected tell(name: string, events: unknown, emit: ((event: Event) => void) | undefined): void {
    this.known = null;
    if (events === undefined || events === null) return;
    if (typeof events !== "object" || !(Symbol.iterator in events)) throw notEvents(name, events);
    // A generator does its work only as it is read, so read it even if nobody listens.
    for (const event of events as Iterable<Event>) {
      if (typeof event?.type !== "string") throw notEvents(name, event);
      emit?.(copyJson(event, "An event"));
      // The listener may have asked about a state that the step goes on to change.
      this.known = null;
    }
  }
}

function notEvents(name: string, given: unknown): TypeError {
  const what = given instanceof Promise ? "a promise" : show(given);
  return new TypeError(
    `${name} gave ${what} in place of events. It must change the state that it is given, at once, and not return a new one. It may return a list of events, such as [{ type: "moved" }], or yield them.`,
  );
}
