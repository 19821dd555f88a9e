import type { GameDefinition, GameTypes } from "@games/core";
import {
  type Connection,
  describeLogEntry,
  describeOutcome,
  type Observation,
  readAction,
  renderView,
} from "@games/table";
import { type ComponentChildren, render, type VNode } from "preact";
import type { Board } from "../board";
import { Fold } from "../ui/fields";
import { useChanges } from "../ui/store";
import { PlainScreen } from "./plain-screen";

interface PlayProps {
  game: GameDefinition<GameTypes>;
  connection: Connection<GameTypes>;
  /** Shown in place of the turn. By default, the outcome once there is one. */
  result?: ComponentChildren;
}

/** The lines of each step that a seat has heard. */
export function logOf(game: GameDefinition<GameTypes>, heard: Observation<GameTypes>): string[][] {
  return heard.log.map((entry) => describeLogEntry(game, entry, heard));
}

/** The plain screen, in a definition's own words. */
export function PlainPlay({ game, connection, result }: PlayProps): VNode {
  useChanges(connection);
  const { observation } = connection;
  const { view, outcome, names } = observation;
  const text = { drawing: renderView(game, view), log: logOf(game, observation) };
  const ending = outcome && <p class="status">{describeOutcome(game, outcome, names)}</p>;
  return (
    <PlainScreen
      connection={connection}
      text={text}
      read={(typed) => readAction(game.rules, typed, observation)}
      result={result ?? ending}
    />
  );
}

/** The plain screen as a board, for any connection. It needs the site's styles on its page. */
export function plainBoard(game: GameDefinition<GameTypes>): Board<GameTypes> {
  return (element, connection) => {
    const board = (
      <div class="plain-board stack">
        <PlainPlay game={game} connection={connection} />
        {game.instructions && (
          <Fold label="How to play" opens={false}>
            <p class="instructions">{game.instructions}</p>
          </Fold>
        )}
      </div>
    );
    render(board, element);
    return () => render(null, element);
  };
}
