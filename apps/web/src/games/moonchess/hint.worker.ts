import { type MoonchessView, search } from "@games/moonchess";
import { serve } from "../../worker/serve";

const jobs = { hint: (view: MoonchessView) => search(view) };

/** What this worker offers. */
export type HintJobs = typeof jobs;

serve(jobs);
