import { type GameTypes, replay } from "@games/core";
import type { FunctionComponent } from "preact";
import { WorkerClient } from "../worker/worker-client";
import { GamePage } from "./game-page";
import type { BotJobs } from "./local-game";
import { ReplayPage } from "./replay-page";
import { SavedGame } from "./saved-game";
import type { WebGame } from "./web-game";
import "./table.css";

/** What the shell needs of a game, free of the game's own types. */
export interface GamePages {
  /** For online play, whose pages are fetched only where there is a server. */
  readonly game: WebGame<GameTypes>;
  readonly Game: FunctionComponent<{ isSettingUp: boolean }>;
  readonly Replay: FunctionComponent<{ link: string }>;
  /** Returns a valid record in its plain form, or throws a `GameError`. */
  checkRecord(json: unknown): object;
}

/** Builds a game's pages, and takes up its saved game. */
export function createPages<T extends GameTypes>(game: WebGame<T>): GamePages {
  const worker = game.startBots && new WorkerClient<BotJobs<T>>(game.startBots);
  const saved = new SavedGame({ ...game, worker });
  return {
    game: game as unknown as WebGame<GameTypes>,
    Game: (props) => <GamePage game={game} saved={saved} {...props} />,
    Replay: ({ link }) => <ReplayPage game={game} saved={saved} link={link} />,
    checkRecord: (json) => replay(game.rules, json).record(),
  };
}
