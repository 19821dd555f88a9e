import { matchOdds } from "@games/quidditch";
import { serve } from "@games/site/worker";

serve(matchOdds);
