import type { GameDefinition, GameTypes } from "@games/core";
import { botsOf, describeLogEntry, readAction, renderView } from "@games/table";
import type { VNode } from "preact";
import type { ScreenProps } from "../play/screens";
import { type WebGame, withScreens } from "../play/web-game";
import type { Problems } from "../setup/entries";
import { Button } from "../ui/button";
import { jsonForm } from "./json-form";
import { Drawing, PlainScreen } from "./plain-screen";

/** Gives the plain screens to a game that has none of its own. */
export function plainGame(game: GameDefinition<GameTypes>): WebGame {
  const { rules } = game;
  const seats = rules.seats(rules.parseOptions({}));
  const check = (options: GameTypes["options"]): Problems =>
    rules.seats(options) === seats ? {} : { json: `Here the game has ${seats} seats.` };
  return withScreens(game, {
    bots: botsOf(game),
    form: { ...jsonForm, check },
    Position: ({ observation }) => <Drawing text={renderView(game, observation.view)} />,
    Play: (props) => <Play game={game} {...props} />,
  });
}

function Play(props: ScreenProps<GameTypes> & { game: GameDefinition<GameTypes> }): VNode {
  const { game, sitting, result } = props;
  const { screen, awaited } = sitting;
  const { observation } = screen;
  const text = {
    drawing: renderView(game, observation.view),
    log: observation.log.map((entry) => describeLogEntry(game, entry, observation)),
  };
  const handOver =
    awaited === undefined ? null : (
      <Button
        label={`Pass the screen to ${observation.names[awaited]}`}
        look="primary"
        onClick={() => sitting.handOver()}
      />
    );
  return (
    <PlainScreen
      connection={screen}
      text={text}
      read={(typed) => readAction(game.rules, typed, observation.legalActions)}
      result={result ?? handOver}
    />
  );
}
