import type { GameTypes, Seat, TickControls, Ticks } from "@games/core";
import type { Flow } from "./flow";
import type { History } from "./history";
import { refusal } from "./refusal";

/** The step comes on the beat. People's presses queue for it, as do bots' answers to the present position. */
export class TickFlow<T extends GameTypes> implements Flow<T> {
  readonly #ticks: Ticks<T>;
  readonly #history: History<T>;
  readonly #bots: readonly Seat[];
  readonly #controls: TickControls<T>;
  readonly #answers = new Map<Seat, T["action"]>();

  constructor(ticks: Ticks<T>, history: History<T>, bots: readonly (string | null)[]) {
    this.#ticks = ticks;
    this.#history = history;
    this.#bots = [...bots.keys()].filter((seat) => bots[seat] !== null);
    this.#controls =
      ticks.controls?.(history.options, this.#bots, history.session.length) ??
      latestPresses(this.#bots, bots.length, ticks.idle);
  }

  /** Those whose action could count before the next beat is over. */
  get waitingFor(): Seat[] {
    const history = this.#history;
    const isHeard = (seat: Seat): boolean =>
      !this.#bots.includes(seat) || this.#controls.botsDue.includes(seat);
    return history.session.active.filter((seat) => isHeard(seat) && !history.hasLeft(seat));
  }

  get interval(): number | null {
    return this.#controls.needsBeats === false ? null : this.#ticks.interval;
  }

  isWaiting(): boolean {
    return false;
  }

  assertMayAct(seat: Seat): void {
    if (!this.waitingFor.includes(seat)) throw refusal("not-your-turn", seat);
  }

  take(seat: Seat, action: T["action"]): T["action"][] | null {
    if (this.#bots.includes(seat)) this.#answers.set(seat, action);
    else if (action !== this.#ticks.idle) return this.#stepOf(this.#controls.steer(seat, action));
    return null;
  }

  beat(): T["action"][] | null {
    const answers = this.#controls.botsDue.map((bot) => this.#answers.get(bot) ?? this.#ticks.idle);
    this.#answers.clear();
    return this.#stepOf(this.#controls.beat(...answers));
  }

  clear(): void {
    this.#answers.clear();
    this.#controls.clear();
  }

  #stepOf(tick: readonly T["action"][] | null): T["action"][] | null {
    if (!tick) return null;
    const { session } = this.#history;
    return session.active.map((seat) => {
      const action = this.#history.hasLeft(seat) ? undefined : tick[seat];
      // An action that was legal when it was queued may be so no longer.
      const isLegal = action !== undefined && session.check(seat, action) === null;
      return isLegal ? action : this.#ticks.idle;
    });
  }
}

/** For a game without controls of its own: each seat's latest press waits for the beat. */
function latestPresses<T extends GameTypes>(
  botsDue: readonly Seat[],
  seats: number,
  idle: T["action"],
): TickControls<T> {
  const presses = new Array<T["action"]>(seats).fill(idle);
  return {
    botsDue,
    steer(seat, action): null {
      presses[seat] = action;
      return null;
    },
    beat(...answers): T["action"][] {
      const tick = presses.map((press, seat) => answers[botsDue.indexOf(seat)] ?? press);
      presses.fill(idle);
      return tick;
    },
    clear: () => void presses.fill(idle),
  };
}
