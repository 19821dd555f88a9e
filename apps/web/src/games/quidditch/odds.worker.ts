import { matchOdds } from "@games/quidditch";
import { serve } from "../../worker/serve";

const jobs = { odds: matchOdds };

/** What this worker offers. */
export type OddsJobs = typeof jobs;

serve(jobs);
