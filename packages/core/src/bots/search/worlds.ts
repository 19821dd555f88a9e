import type { Engine, GameTypes, Seat } from "../../contract";
import { fingerprint } from "./fingerprint";
import type { SearchContext } from "./search";

/** At least this share of the worlds fit the searching seat's own view. */
const OWN_SHARE = 0.5;

/**
 * Imagines the worlds (determinizations) of a search with secrets.
 * Those that fit the seat's own view all hold its
 * secrets, so a rival that learnt from them would play as if it knew those. Rivals learn from *fair*
 * worlds instead. Each is imagined from one seat's view of the one before, the seats taking turns
 * (Gibbs sampling), so that they range over all that the public facts allow.
 */
export class Worlds<T extends GameTypes> {
  /** Whether the latest world is a fair one. */
  isFair = true;
  readonly #context: SearchContext<T>;
  readonly #ownView: number;
  #viewer: Seat;
  #nextView: T["view"];
  #made = 0;
  #fitting = 0;

  constructor(context: SearchContext<T>) {
    this.#context = context;
    this.#ownView = fingerprint(0, context.view);
    this.#viewer = context.seat;
    this.#nextView = context.view;
  }

  /** @param seats - How many seats are known of. */
  next(seats: number): Engine<T> {
    const { imagine, view, seat, rng } = this.#context;
    this.isFair = this.#fitting >= OWN_SHARE * this.#made++;
    const world = imagine(this.isFair ? this.#nextView : view, rng);
    if (!this.isFair || fingerprint(0, world.view(seat)) === this.#ownView) this.#fitting++;
    if (this.isFair) {
      this.#viewer = (this.#viewer + 1) % seats;
      this.#nextView = world.view(this.#viewer);
    }
    return world;
  }
}
