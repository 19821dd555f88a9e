import { InputReader } from "@games/core";
import { MOVE_LIMIT } from "../moves/constants";
import { readGame } from "../moves/game-state";
import { readVariant } from "../pieces/variants";
import type { MoonchessView, Variant, VariantName } from "../types";
import { DRAWN, EndgameTable, TOO_MANY_PIECES } from "./endgame-table";
import { assertFits, createHandle } from "./handles";

/** A position's value with best play, for the side to move. */
export interface EndgameResult {
  /** The result if there were no move limit and no earlier positions to repeat. */
  readonly result: "win" | "draw" | "loss";
  /** Plies to the end when the winner hurries and the loser delays, or `null` for a draw. */
  readonly plies: number | null;
  /**
   * Whether the result stands whatever the move limit does: it is a draw, or the end comes within
   * the plies that the FEN's count leaves. Otherwise the win needs a timely capture, or is lost.
   */
  readonly withinLimit: boolean;
}

/** One variant's positions of up to four pieces, solved. Hand it to a search or a bot. */
export interface Endgames {
  /** Looks up a view or a FEN. With more than four pieces, the answer is `null`. */
  probe(position: MoonchessView | string): EndgameResult | null;
}

/**
 * Solves all of a variant's positions with up to four pieces, Stars included, by retrograde
 * analysis. The tables take 6.4 MB.
 *
 * @example
 * ```ts
 * import { createEndgames, moonchessBots } from "@games/moonchess";
 *
 * const endgames = createEndgames("moonchess");
 * console.log(endgames.probe("k4/5/1K3/5/4S w")?.plies); // => 1
 * moonchessBots.expert({ endgames });
 * ```
 */
export function createEndgames(variant?: VariantName | Variant): Endgames {
  const set = readVariant(new InputReader(variant, "The variant"));
  const table = new EndgameTable(set.reach);
  const probe = (source: MoonchessView | string): EndgameResult | null => {
    const setup = typeof source === "string" ? { variant: set.variant, fen: source } : source;
    const game = readGame(setup);
    assertFits("endgames", table, game.set.reach);
    const { side, own, foe, suns, moons } = game.position;
    const plies = table.distance(side, own, foe, suns, moons);
    if (plies === TOO_MANY_PIECES) return null;
    if (plies === DRAWN) return { result: "draw", plies: null, withinLimit: true };
    const withinLimit = plies === 0 || game.clock + plies <= MOVE_LIMIT;
    return { result: plies % 2 === 1 ? "win" : "loss", plies, withinLimit };
  };
  return createHandle("endgames", { probe }, table);
}
