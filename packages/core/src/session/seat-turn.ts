import type { Engine, GameTypes, Rng, Seat, Turn } from "../contract";
import type { Prompt } from "../moves/prompt";
import type { Generator } from "../random/generator";

/** A {@link Turn} whose ways to the game are all closures or private fields. */
export class SeatTurn<T extends GameTypes> implements Turn<T> {
  readonly seat: Seat;
  readonly view: () => T["view"];
  readonly legalActions: () => readonly T["action"][];
  readonly prompts: () => readonly Prompt[];
  /** The generator of a seat's own seed. */
  readonly #originOf: (seat: Seat) => Generator;
  readonly #seat: Seat;
  readonly #step: number;
  #rng: Rng | undefined;

  constructor(
    game: Required<Pick<Engine<T>, "view" | "legalActions" | "prompts">>,
    seat: Seat,
    originOf: (seat: Seat) => Generator,
    step: number,
  ) {
    // Nothing reads `this.seat` back: a bot that overwrites it gains no other seat's view or chance.
    this.seat = seat;
    this.view = (): T["view"] => game.view(seat);
    this.legalActions = (): readonly T["action"][] => game.legalActions(seat);
    this.prompts = (): readonly Prompt[] => game.prompts(seat);
    this.#originOf = originOf;
    this.#seat = seat;
    this.#step = step;
  }

  /** As `createTurnRng` makes it, and only if it is wanted. */
  get rng(): Rng {
    this.#rng ??= this.#originOf(this.#seat).branch(this.#step);
    return this.#rng;
  }
}
