import { type GameTypes, pick, type Seat } from "@games/core";
import { WAIT } from "@games/core/internal";
import type { History } from "./history";
import { refusal } from "./refusal";

/** How actions, given one by one, become whole steps. */
export interface Flow<T extends GameTypes> {
  /** The seats that have yet to act. */
  readonly waitingFor: Seat[];
  /** Milliseconds from one step to the next if time alone brings it, and else `null`. */
  readonly interval: number | null;
  /** Whether the seat has chosen to wait, and so may still move. */
  isWaiting(seat: Seat): boolean;
  /** Throws unless the seat may act now. */
  assertMayAct(seat: Seat, action: T["action"]): void;
  /** Takes a legal action. Returns the step that it completes, if any. */
  take(seat: Seat, action: T["action"]): T["action"][] | null;
  /** The step that comes when `interval` or a time limit is up, if any. */
  beat(): T["action"][] | null;
  /** Forgets the actions that wait for their step. */
  clear(): void;
}

/** The step comes when every active seat has chosen, in secret, or in a race when one moves. */
export class TurnFlow<T extends GameTypes> implements Flow<T> {
  readonly #history: History<T>;
  #chosen: (T["action"] | undefined)[] = [];
  /** The step that the choices are for. */
  #step = 0;

  constructor(history: History<T>) {
    this.#history = history;
  }

  get waitingFor(): Seat[] {
    const history = this.#history;
    const chosen = this.#choices();
    const { active, left } = history.session;
    // A move asks many times, and a filter makes room for seventeen.
    if (chosen.length === 0 && left.length === 0) return [...active];
    return active.filter((seat) => chosen[seat] === undefined && !history.hasLeft(seat));
  }

  get interval(): number | null {
    if (this.waitingFor.length > 0) return null;
    const { active, timing } = this.#history.session;
    return active.length > 0 ? 0 : (timing?.within ?? this.#history.game.roundInterval ?? 0);
  }

  isWaiting(seat: Seat): boolean {
    const history = this.#history;
    return (
      this.#choices()[seat] === WAIT && history.session.timing !== null && !history.hasLeft(seat)
    );
  }

  assertMayAct(seat: Seat, action: T["action"]): void {
    const changesMind = this.isWaiting(seat) && action !== WAIT;
    if (this.#choices()[seat] !== undefined && !changesMind) throw refusal("already-acted", seat);
    if (!this.#history.session.active.includes(seat)) throw refusal("not-your-turn", seat);
  }

  take(seat: Seat, action: T["action"]): T["action"][] | null {
    // The last choice is not kept, so that nothing has changed if the ruleset then throws.
    const isFirst = this.#history.session.timing?.isRace && action !== WAIT;
    if (isFirst || this.waitingFor.every((other) => other === seat))
      return this.#complete(seat, action);
    this.#choices()[seat] = action;
    return null;
  }

  beat(): T["action"][] {
    return this.#complete();
  }

  clear(): void {
    this.#chosen = [];
  }

  /** The choices by seat. Those for an earlier step are dropped. */
  #choices(): (T["action"] | undefined)[] {
    if (this.#step !== this.#history.session.length) {
      this.#step = this.#history.session.length;
      this.#chosen = [];
    }
    return this.#chosen;
  }

  /** The whole step: the choices, the last of them, a wait for the silent, and a random stand-in for who has left. */
  #complete(last?: Seat, lastAction?: T["action"]): T["action"][] {
    const history = this.#history;
    const { active, timing } = history.session;
    const chosen = this.#choices();
    // A stand-in takes no race from those who stayed.
    const yields = timing?.isRace && active.some((seat) => !history.hasLeft(seat));
    return active.map((seat) => {
      const action = seat === last ? lastAction : chosen[seat];
      if (action !== undefined || yields || !history.hasLeft(seat)) return action ?? WAIT;
      const turn = history.session.turn(seat);
      return pick(turn.legalActions(), turn.rng);
    });
  }
}
