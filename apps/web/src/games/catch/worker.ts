import { catchBots } from "@games/catch";
import { botJobs, serve } from "../../worker/serve";

serve(botJobs(catchBots));
