import { catchBots, catchRules } from "@games/catch";
import { botJobs } from "../../worker/bot-jobs";
import { serve } from "../../worker/serve";

serve(botJobs(catchRules, catchBots));
