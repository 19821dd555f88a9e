import type { GameTypes, Seat, TickControls, Ticks } from "@games/core";

/** A tick's actions, by seat. A seat without one is idle. */
export type Tick<T extends GameTypes> = readonly (T["action"] | undefined)[];

/** The actions that wait for a tick: people's presses, and bots' answers to the present position. */
export class Ticker<T extends GameTypes> {
  readonly #idle: T["action"];
  readonly #bots: readonly Seat[];
  readonly #controls: TickControls<T>;
  readonly #answers = new Map<Seat, T["action"]>();

  constructor(
    ticks: Ticks<T>,
    options: T["options"],
    bots: readonly (string | null)[],
    played: number,
  ) {
    this.#idle = ticks.idle;
    this.#bots = [...bots.keys()].filter((seat) => bots[seat] !== null);
    this.#controls =
      ticks.controls?.(options, this.#bots, played) ??
      new LatestPress(this.#bots, bots.length, ticks.idle);
  }

  get needsBeats(): boolean {
    return this.#controls.needsBeats ?? true;
  }

  /** Whether the seat's action could count before the next beat is over. */
  listensTo(seat: Seat): boolean {
    return !this.#bots.includes(seat) || this.#controls.botsDue.includes(seat);
  }

  /** Returns the tick to play at once, if the press makes one. */
  press(seat: Seat, action: T["action"]): Tick<T> | null {
    if (!this.#bots.includes(seat)) {
      return action === this.#idle ? null : this.#controls.steer(seat, action);
    }
    this.#answers.set(seat, action);
    return null;
  }

  beat(): Tick<T> | null {
    const answers = this.#controls.botsDue.map((seat) => this.#answers.get(seat) ?? this.#idle);
    this.#answers.clear();
    return this.#controls.beat(...answers);
  }

  clear(): void {
    this.#answers.clear();
    this.#controls.clear();
  }
}

/** For a game without controls of its own: each seat's latest press waits for the beat. */
class LatestPress<T extends GameTypes> implements TickControls<T> {
  readonly botsDue: readonly Seat[];
  readonly #idle: T["action"];
  readonly #presses: T["action"][];

  constructor(bots: readonly Seat[], seats: number, idle: T["action"]) {
    this.botsDue = bots;
    this.#idle = idle;
    this.#presses = new Array(seats).fill(idle);
  }

  steer(seat: Seat, action: T["action"]): null {
    this.#presses[seat] = action;
    return null;
  }

  beat(...botActions: T["action"][]): T["action"][] {
    const tick = this.#presses.map(
      (press, seat) => botActions[this.botsDue.indexOf(seat)] ?? press,
    );
    this.clear();
    return tick;
  }

  clear(): void {
    this.#presses.fill(this.#idle);
  }
}
