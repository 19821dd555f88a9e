import { type MoonchessView, search } from "@games/moonchess";
import { serve } from "@games/site/worker";

serve((view: MoonchessView) => search(view));
