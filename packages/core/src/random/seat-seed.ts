import type { Rng, Seat } from "../contract";
import { seededRng, toHex } from "./rng";
import { sha256 } from "./sha256";

/**
 * A seat's own seed: 128 bits of the SHA-256 of `"SEAT/SEED"` in UTF-16, high byte first. A bot can
 * work its seat's seed out from its chance, but from there cannot reach the game's or a rival's.
 */
export function deriveSeatSeed(seed: string, seat: Seat): string {
  const text = `${seat}/${seed}`;
  const bytes: number[] = [];
  for (let at = 0; at < text.length; at++) {
    bytes.push(text.charCodeAt(at) >> 8, text.charCodeAt(at) & 0xff);
  }
  return toHex(sha256(bytes).slice(0, 4));
}

/**
 * The `rng` of a seat's {@link Turn}, for a bot that thinks in another thread or process.
 *
 * @param seatSeed - From {@link Session.seatSeed}.
 * @param step - How many steps have been played.
 */
export function createTurnRng(seatSeed: string, step: number): Rng {
  return seededRng(seatSeed).branch(0, step);
}
