import { battleshipBots } from "@games/battleship";
import { serveBots } from "@games/site/worker";

serveBots(battleshipBots);
