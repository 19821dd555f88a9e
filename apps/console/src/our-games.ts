import { battleshipBots, battleshipRules } from "@games/battleship";
import { catchBots, catchRules } from "@games/catch";
import type { GameId } from "@games/common/catalogue";
import type { BotTable, GameTypes, Ruleset } from "@games/core";
import { moonchessBots, moonchessRules } from "@games/moonchess";
import { quidditchRules } from "@games/quidditch";

export interface HeadlessGame {
  readonly rules: Ruleset<GameTypes>;
  readonly bots: BotTable<GameTypes>;
}

/** The four games without their screens. */
export const OUR_GAMES: Readonly<Record<GameId, HeadlessGame>> = {
  battleship: { rules: battleshipRules, bots: battleshipBots },
  catch: { rules: catchRules, bots: catchBots },
  moonchess: { rules: moonchessRules, bots: moonchessBots },
  quidditch: { rules: quidditchRules, bots: {} },
};
