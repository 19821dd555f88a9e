import { InputReader, type Seat } from "@games/core";
import { ACTIONS, DIRECTIONS, readDirection } from "./engine/actions";
import type { CatchAction, Direction } from "./types";

/** One tick's actions, red's then black's, ready for `session.step(...tick)`. */
export type Tick = [CatchAction, CatchAction];

/** Each seat's key for each direction. Red is seat 0. */
export const catchKeys: readonly [
  Readonly<Record<Direction, string>>,
  Readonly<Record<Direction, string>>,
] = /* @__PURE__ */ Object.freeze([
  /* @__PURE__ */ Object.freeze({ left: "a", down: "s", up: "d", right: "f" }),
  /* @__PURE__ */ Object.freeze({ left: "h", down: "j", up: "k", right: "l" }),
]);

const LONGEST_QUEUE = 2;

/**
 * Turns key presses and an app's clock into ticks. Play every tick that {@link Controls.press},
 * {@link Controls.steer} or {@link Controls.beat} returns, and one loop serves every way to play.
 *
 * - With glide, presses wait for the clock. Each player has a queue of at most two turns that drops
 *   repeats, so a held key gives no speed and starves nobody, and a fast double turn takes two ticks.
 * - Without glide, each press is at once a tick in which only that worm moves. On the clock only a
 *   bot moves, and two bots take turns.
 *
 * @example
 * ```ts
 * import { Session } from "@games/core";
 * import { Controls, catchBots, catchRules } from "@games/catch";
 *
 * const session = new Session(catchRules, { seed: 7 });
 * const controls = new Controls({ glide: true, bots: [1] });
 * const bot = catchBots.normal();
 *
 * function onKey(key: string): void {
 *   const tick = controls.press(key);
 *   if (tick) session.step(...tick);
 * }
 * function onClock(): void {
 *   const tick = controls.beat(...controls.botsDue.map((seat) => bot.choose(session.turn(seat))));
 *   if (tick) session.step(...tick);
 * }
 *
 * onKey("S");
 * onClock();
 * console.log(session.view(0).worms[0].heading); // => down
 * ```
 */
export class Controls {
  readonly #glide: boolean;
  /** Without glide, the first is the next to move. */
  readonly #bots: (0 | 1)[];
  #queues: [Direction[], Direction[]] = [[], []];
  /** Each seat's latest turn, queued or played. */
  #latest: [Direction | null, Direction | null] = [null, null];

  /** `glide` is the game's option, by default `true`. `bots` are the seats that no person steers. */
  constructor(setup?: { glide?: boolean; bots?: readonly Seat[] }) {
    const { glide, bots } = new InputReader(setup, "The controls").fields(["glide", "bots"]);
    this.#glide = glide.boolean(true);
    this.#bots = [...new Set(bots.list(0, 2, []).map((seat) => seat.choice([0, 1])))].sort();
  }

  /** The bots to ask before the next {@link Controls.beat}, in seat order. */
  get botsDue(): Seat[] {
    return this.#bots.slice(0, this.#glide ? 2 : 1);
  }

  /** `false` for two people without glide, whose presses make every tick: they need no clock. */
  get needsBeats(): boolean {
    return this.#glide || this.#bots.length > 0;
  }

  /**
   * What a key means, or `null` if it steers no person's worm. Keys are named as in
   * `KeyboardEvent.key`, in either case. Against a bot, `"ArrowLeft"` and the other arrows work too.
   */
  lookUp(key: string): { seat: Seat; direction: Direction } | null {
    if (typeof key !== "string") new InputReader(key, "A key", "bad-action").expected("text");
    const name = key.toLowerCase();
    for (const seat of [0, 1] as const) {
      if (this.#bots.includes(seat)) continue;
      const direction = DIRECTIONS.find(
        (way) => name === catchKeys[seat][way] || (this.#bots.length > 0 && name === `arrow${way}`),
      );
      if (direction) return { seat, direction };
    }
    return null;
  }

  /** Takes any key press. Returns the tick to play at once, which only a game without glide has. */
  press(key: string): Tick | null {
    const meaning = this.lookUp(key);
    return meaning && this.steer(meaning.seat, meaning.direction);
  }

  /** Like {@link Controls.press}, for a button, a swipe or a key of your own. A bot's seat is ignored. */
  steer(seat: Seat, direction: Direction): Tick | null {
    const worm = new InputReader(seat, "The seat", "bad-action").choice([0, 1]);
    readDirection(direction);
    if (this.#bots.includes(worm)) return null;
    if (!this.#glide) return worm === 0 ? [direction, "none"] : ["none", direction];
    const queue = this.#queues[worm];
    if (direction !== this.#latest[worm] && queue.length < LONGEST_QUEUE) {
      queue.push(direction);
      this.#latest[worm] = direction;
    }
    return null;
  }

  /**
   * Takes a beat of the app's steady clock, with the action of each seat in {@link Controls.botsDue}.
   * Returns the tick to play, or `null` when two people play without glide.
   */
  beat(...botActions: CatchAction[]): Tick | null {
    const due = this.botsDue;
    const answers = new InputReader(botActions, "The bots' actions", "bad-action")
      .list(due.length, due.length)
      .map(({ value }) => new InputReader(value, "A bot's action", "bad-action").choice(ACTIONS));
    const actionOf = (seat: 0 | 1): CatchAction =>
      answers[due.indexOf(seat)] ?? this.#queues[seat].shift() ?? "none";
    if (!this.needsBeats) return null;
    if (!this.#glide) this.#bots.reverse();
    return [actionOf(0), actionOf(1)];
  }

  /** Forgets all presses. Call it on a pause, an undo or a restart. */
  clear(): void {
    this.#queues = [[], []];
    this.#latest = [null, null];
  }

  /** The turns that wait, such as "red: down right; black: none". */
  toString(): string {
    const [red, black] = this.#queues.map((queue) => queue.join(" ") || "none");
    return `red: ${red}; black: ${black}`;
  }
}
