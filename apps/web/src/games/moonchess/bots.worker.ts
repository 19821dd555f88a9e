import { moonchessBots, moonchessRules } from "@games/moonchess";
import { botJobs } from "../../worker/bot-jobs";
import { serve } from "../../worker/serve";

serve(botJobs(moonchessRules, moonchessBots));
