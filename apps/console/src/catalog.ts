// The command's games, in the order of the menu. Each has a folder of its own.
import { loaderOf } from "@games/cli/internal/commands";
import { battleshipEntry } from "./battleship/entry";
import { catchEntry } from "./catch/entry";
import { moonchessEntry } from "./moonchess/entry";
import { quidditchEntry } from "./quidditch/entry";

export default loaderOf([battleshipEntry, catchEntry, moonchessEntry, quidditchEntry]);
