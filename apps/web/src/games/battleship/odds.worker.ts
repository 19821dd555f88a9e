import { type BattleshipOptions, type Shot, shipOdds } from "@games/battleship";
import { serve } from "../../worker/serve";

const jobs = {
  odds: (known: { options: BattleshipOptions; shots: readonly Shot[]; tolerance: number }) =>
    shipOdds(known.options, known.shots, { tolerance: known.tolerance }),
};

/** What this worker offers. */
export type OddsJobs = typeof jobs;

serve(jobs);
