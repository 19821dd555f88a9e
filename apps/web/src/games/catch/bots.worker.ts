import { catchBots } from "@games/catch";
import { serveBots } from "@games/site/worker";

serveBots(catchBots);
