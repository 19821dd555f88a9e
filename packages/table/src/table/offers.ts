import type { Seat } from "@games/core";
import type { Offer, OfferKind } from "../types";
import { refusal } from "./refusal";

/** The open offer, and who has offered what in this position. */
export class Offers {
  #open: Offer | null = null;
  /** The first revision that showed the open offer. */
  #since = 0;
  /** One offer of a kind a position, so that nobody can pester. */
  readonly #made = new Set<string>();

  get open(): Offer | null {
    return this.#open;
  }

  /** Throws unless the seat may make the offer. */
  assertMayOffer(seat: Seat, kind: OfferKind): void {
    if (this.#open) throw refusal("offer-open", seat);
    if (this.#made.has(`${seat} ${kind}`)) throw refusal("already-offered", seat);
  }

  make(offer: Offer, revision: number): void {
    this.#made.add(`${offer.seat} ${offer.kind}`);
    this.#open = offer;
    this.#since = revision;
  }

  /** Takes an answer from a seat that saw `revision`. */
  answer(seat: Seat, accept: boolean, revision = Infinity): void {
    const offer = this.#open;
    const withdraws = offer?.seat === seat && !accept;
    if (!offer || !(withdraws || offer.waitingFor.includes(seat))) throw refusal("no-offer", seat);
    if (revision < this.#since) throw refusal("stale", seat);
    const waitingFor = offer.waitingFor.filter((other) => other !== seat);
    this.#open = accept ? { ...offer, waitingFor } : null;
  }

  /** A takeback lapses with any step. A draw lapses when a seat moves instead of answering, or is put out. */
  afterStep(movers: readonly Seat[], out: readonly Seat[]): void {
    const offer = this.#open;
    const isIgnored = offer?.waitingFor.some((seat) => movers.includes(seat) || out.includes(seat));
    if (offer && (offer.kind === "takeback" || isIgnored || out.includes(offer.seat)))
      this.#open = null;
    if (this.#made.size > 0) this.#made.clear();
  }

  clear(): void {
    this.#open = null;
    this.#made.clear();
  }
}
