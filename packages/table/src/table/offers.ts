import type { GameTypes, Seat } from "@games/core";
import type { Offer, OfferKind } from "../types";
import type { History } from "./history";
import { refusal } from "./refusal";
import { planTakeback } from "./takeback";

/** The open offer, and who has offered what in this position. */
export class Offers<T extends GameTypes> {
  readonly #history: History<T>;
  readonly #bots: readonly (string | null)[];
  #open: Offer | null = null;
  /** The first revision that showed the open offer. */
  #since = 0;
  /** One offer of a kind a position, so that nobody can pester. */
  readonly #made = new Set<string>();

  constructor(history: History<T>, bots: readonly (string | null)[]) {
    this.#history = history;
    this.#bots = bots;
  }

  get open(): Offer | null {
    return this.#open;
  }

  /** Makes an offer that shows from `revision` on. */
  make(seat: Seat, kind: OfferKind, revision: number): void {
    const open = this.#open;
    // To offer a draw to one who offers it is to accept.
    if (kind === "draw" && open?.kind === "draw" && open.waitingFor.includes(seat)) {
      this.answer(seat, true);
      return;
    }
    if (open) throw refusal("offer-open", seat);
    if (this.#made.has(`${seat} ${kind}`)) throw refusal("already-offered", seat);
    const others = this.#history.inPlay.filter((other) => other !== seat);
    // A bot grants every takeback, and no draw.
    const waitingFor = others.filter((other) => this.#bots[other] === null);
    if (kind === "takeback") planTakeback(this.#history, seat);
    else if (waitingFor.length < others.length) throw refusal("bots-play-on", seat);
    this.#made.add(`${seat} ${kind}`);
    this.#open = { kind, seat, waitingFor };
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
