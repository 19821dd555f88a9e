import type { Rng, Seat } from "../contract";
import type { Generator } from "./generator";
import { seededRng, toHex } from "./rng";
import { sha256 } from "./sha256";

/**
 * A seat's own seed: the SHA-256 of `"SEAT/SEED"`, from which a bot cannot reach the game's seed or
 * a rival's. Only half of it is kept where the game's generator is not cryptographic.
 */
export function deriveSeatSeed(seed: string, seat: Seat, isSecure: boolean): string {
  return toHex(sha256(`${seat}/${seed}`).slice(0, isSecure ? 8 : 4));
}

/** A seat's generator is of the game's kind, or a bot's open moves would betray its hidden ones. */
export function seatOrigin(seatSeed: string): Generator {
  return seededRng(seatSeed, seatSeed.length > 32);
}

/**
 * The `rng` of a seat's `Turn`, for a bot that thinks in another thread or process.
 *
 * @param seatSeed - From {@link Session.seatSeed}.
 * @param step - How many steps have been played.
 */
export function createTurnRng(seatSeed: string, step: number): Rng {
  return seatOrigin(seatSeed).branch(step);
}
