import { battleshipBots } from "@games/battleship";
import { serveBots } from "../../worker/serve-bots";

serveBots(battleshipBots);
