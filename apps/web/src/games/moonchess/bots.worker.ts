import { moonchessBots } from "@games/moonchess";
import { serveBots } from "../../worker/serve-bots";

serveBots(moonchessBots);
