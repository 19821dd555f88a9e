import type { GameDefinition, GameTypes } from "@games/core";
import { botsOf, renderView } from "@games/table";
import { type WebGame, withScreens } from "../play/web-game";
import { usualForm } from "../setup/usual-form";
import { PlainPlay } from "./plain-board";
import { Drawing } from "./plain-screen";
import { handOverOf } from "./turn";

/** Gives the plain screens to a game that has none of its own. */
export function plainGame(game: GameDefinition<GameTypes>): WebGame {
  const { rules } = game;
  return withScreens(game, {
    bots: botsOf(game),
    form: usualForm(rules.parseOptions({}), rules.seatRange),
    Position: ({ observation }) => <Drawing text={renderView(game, observation.view)} />,
    Play: ({ sitting, result }) => (
      <PlainPlay game={game} connection={sitting.screen} result={result ?? handOverOf(sitting)} />
    ),
  });
}
