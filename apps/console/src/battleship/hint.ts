import {
  type BattleshipTypes,
  type Cell,
  makeCell,
  type ShipOdds,
  type shipOdds,
} from "@games/battleship";
import type { Observation } from "@games/table";
import { analyse } from "../threads";

/** The odds of the ocean that a seat fires at. */
export interface Hint extends ShipOdds {
  /** The likeliest square that it may still fire at. */
  readonly best: { readonly cell: Cell; readonly chance: number };
}

/** Works in a thread of its own, because an open ocean can take seconds and keys must not wait. */
export async function* hints(
  { seat, view, legalActions }: Observation<BattleshipTypes>,
  signal: AbortSignal,
): AsyncGenerator<Hint> {
  const shots = view.shots[seat ?? 0] ?? [];
  const odds = await analyse<typeof shipOdds>(
    "battleship",
    "shipOdds",
    [view.options, shots],
    signal,
  );
  const best = odds.odds
    .flatMap((row, y) => row.map((chance, x) => ({ cell: makeCell(x, y), chance })))
    .filter(({ cell }) => legalActions.includes(cell))
    .reduce((best, square) => (square.chance > best.chance ? square : best));
  yield { ...odds, best };
}
