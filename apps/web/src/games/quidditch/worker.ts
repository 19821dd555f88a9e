import { matchOdds } from "@games/quidditch";
import { serve } from "../../worker/serve";

const jobs = { odds: matchOdds };

export type QuidditchJobs = typeof jobs;

serve(jobs);
