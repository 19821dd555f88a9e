import { catchBots } from "@games/catch";
import { serveBots } from "../../worker/serve-bots";

serveBots(catchBots);
