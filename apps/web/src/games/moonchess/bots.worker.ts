import { moonchessBots } from "@games/moonchess";
import { serveBots } from "@games/site/worker";

serveBots(moonchessBots);
