import { battleshipBots, battleshipRules } from "@games/battleship";
import { botJobs } from "../../worker/bot-jobs";
import { serve } from "../../worker/serve";

serve(botJobs(battleshipRules, battleshipBots));
