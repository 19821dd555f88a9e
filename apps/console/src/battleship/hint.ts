import {
  type BattleshipTypes,
  type Cell,
  makeCell,
  type ShipOdds,
  type shipOdds,
} from "@games/battleship";
import { inThread } from "@games/cli/internal/commands";
import type { Observation } from "@games/table";
import { ANALYSES } from "../analyses";

/** The odds of the ocean that a seat fires at. */
export interface Hint extends ShipOdds {
  /** The likeliest square that it may still fire at. */
  readonly best: { readonly cell: Cell; readonly chance: number };
}

/** A quick estimate, and then the usual accuracy. The budgets matter only for huge fleets. */
const PASSES = [
  { tolerance: 0.02, milliseconds: 1000 },
  { tolerance: 0.005, milliseconds: 20_000 },
];

/** Ever better odds. They come from another thread, because keys must not wait for them. */
export async function* hints(
  { seat, view, legalActions }: Observation<BattleshipTypes>,
  signal: AbortSignal,
): AsyncGenerator<Hint> {
  for (const limits of PASSES) {
    const args: Parameters<typeof shipOdds> = [view.options, view.shots[seat ?? 0] ?? [], limits];
    const odds = await inThread<typeof shipOdds>(ANALYSES, "shipOdds", args, signal);
    const best = odds.odds
      .flatMap((row, y) => row.map((chance, x) => ({ cell: makeCell(x, y), chance })))
      .filter(({ cell }) => legalActions.includes(cell))
      .reduce((best, square) => (square.chance > best.chance ? square : best));
    yield { ...odds, best };
    if (odds.exact) return;
  }
}
