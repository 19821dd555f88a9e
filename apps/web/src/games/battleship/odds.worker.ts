import { type BattleshipOptions, type Shot, shipOdds } from "@games/battleship";
import { serve } from "@games/site/worker";

/** What this worker is asked. */
export type Question = { options: BattleshipOptions; shots: readonly Shot[]; tolerance: number };

serve(({ options, shots, tolerance }: Question) => shipOdds(options, shots, { tolerance }));
