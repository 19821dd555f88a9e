import { Worker } from "node:worker_threads";
import { type BattleshipTypes, type Cell, makeCell, type ShipOdds } from "@games/battleship";
import type { Seat, Session } from "@games/core";

/** The odds of the ocean that a seat fires at. */
export interface Hint extends ShipOdds {
  /** The likeliest square that it may still fire at. */
  readonly best: { readonly cell: Cell; readonly chance: number };
}

/** A hint on its way. Once cancelled, it never comes. */
export interface PendingHint {
  readonly result: Promise<Hint>;
  cancel(): void;
}

/** Works in a thread of its own, because an open ocean can take seconds and keys must not wait. */
export function startHint(session: Session<BattleshipTypes>, seat: Seat): PendingHint {
  const { options, shots } = session.view(seat);
  const open = session.legalActions(seat);
  const workerData = { options, shots: shots[seat] };
  const worker = new Worker(new URL("hint-worker.js", import.meta.url), { workerData });
  const answer = new Promise<ShipOdds>((resolve, reject) => {
    worker.on("message", resolve).on("error", reject);
  });
  return {
    result: answer.then((odds) => ({
      ...odds,
      best: odds.odds
        .flatMap((row, y) => row.map((chance, x) => ({ cell: makeCell(x, y), chance })))
        .filter(({ cell }) => open.includes(cell))
        .reduce((best, square) => (square.chance > best.chance ? square : best)),
    })),
    cancel: () => void worker.removeAllListeners("message").terminate(),
  };
}
