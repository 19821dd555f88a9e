import { CATALOGUE } from "@games/common/catalogue";
import type { GameTypes } from "@games/core";
import type { FunctionComponent } from "preact";
import { openSlot } from "../storage/open-slot";
import { GamePage } from "./game-page";
import { ReplayPage } from "./replay-page";
import { parseSave, SavedGame } from "./saved-game";
import { checkRecord } from "./table";
import type { WebGame } from "./web-game";
import "./table.css";

/** What the shell needs of a game, free of the game's own types. */
export interface GamePages {
  readonly Game: FunctionComponent<{ isSettingUp: boolean }>;
  readonly Replay: FunctionComponent<{ link: string }>;
  /** Returns a valid record in its plain form, or throws a `GameError`. */
  checkRecord(json: unknown): object;
}

/** Builds a game's pages, and takes up its saved game. */
export function createPages<T extends GameTypes>(game: WebGame<T>): GamePages {
  const what = `${CATALOGUE[game.id].title} game`;
  const saved = new SavedGame(openSlot(game.id, what, (data) => parseSave(game, data)));
  return {
    Game: (props) => <GamePage game={game} saved={saved} {...props} />,
    Replay: ({ link }) => <ReplayPage game={game} saved={saved} link={link} />,
    checkRecord: (json) => checkRecord(game.rules, json),
  };
}
