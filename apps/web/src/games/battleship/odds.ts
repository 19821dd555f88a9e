import type { BattleshipOptions, ShipOdds, Shot } from "@games/battleship";
import { Thinker } from "../../worker/thinker";
import { type Task, useTask } from "../../worker/use-task";
import type { OddsJobs } from "./odds.worker";

const thinker = new Thinker<OddsJobs>(
  () => new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" }),
);

/** The heat map for a seat's `shots`. Without them, none is wanted. */
export function useOdds(
  options: BattleshipOptions,
  seat: number | null,
  shots: readonly Shot[] | undefined,
): Task<ShipOdds> {
  return useTask(
    "The heat map",
    shots && ((signal) => thinker.ask("odds", { options, shots }, signal)),
    [seat, shots?.length],
  );
}

/** What the heat map shows, or would. */
export function describeOdds(odds: ShipOdds | undefined): string {
  if (!odds)
    return "Odds shows where a ship is likeliest to be. A win with it is marked so in the high scores.";
  return `The chance of a ship on each square, in percent: ${odds.exact ? "exact" : "estimated"}.`;
}
