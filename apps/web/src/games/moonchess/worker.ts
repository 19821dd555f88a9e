import { moonchessBots } from "@games/moonchess";
import { botJobs, serve } from "../../worker/serve";

serve(botJobs(moonchessBots));
