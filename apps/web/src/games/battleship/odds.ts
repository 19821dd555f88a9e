import type { BattleshipOptions, ShipOdds, Shot } from "@games/battleship";
import { type Task, useTask, WorkerClient } from "@games/site/internal";
import type { Question } from "./odds.worker";

const worker = new WorkerClient<Question, Odds>(
  () => new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" }),
);

/** How far out a square may be: at first enough to aim by, and then too little to show. */
const ROUGH = 0.02;
const FINE = 0.005;

type Odds = Required<ShipOdds>;

/** The heat map for a seat's `shots`: at once a rough one, and then a fine one in its place. */
export function useOdds(
  options: BattleshipOptions,
  seat: number | null,
  shots: readonly Shot[] | undefined,
): Task<Odds> {
  const useWithin = (tolerance: number, isWanted: boolean): Task<Odds> =>
    useTask(
      "The heat map",
      isWanted && shots && ((signal) => worker.ask({ options, shots, tolerance }, signal)),
      [seat, shots?.length],
    );
  const rough = useWithin(ROUGH, true);
  const isRough = (rough.result?.error ?? 0) > FINE;
  const fine = useWithin(FINE, isRough);
  return isRough ? { ...fine, result: fine.result ?? rough.result } : rough;
}

/** What the heat map shows, or would. */
export function describeOdds({ result, isBusy }: Task<Odds>): string {
  if (!result) {
    return "Odds shows where a ship is likeliest to be. A win with it is marked so in the high scores.";
  }
  const error = Math.ceil(result.error * 1000) / 10;
  const accuracy = result.exact ? "exact" : `give or take ${error}`;
  return `The chance of a ship on each square, in percent: ${accuracy}.${isBusy ? " Refining…" : ""}`;
}
