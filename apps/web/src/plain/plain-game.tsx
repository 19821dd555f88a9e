import type { GameDefinition, GameTypes } from "@games/core";
import { botsOf, describeLogEntry, readAction, renderView } from "@games/table";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OptionsForm, Problems } from "../setup/entries";
import { type PlayProps, personToMove, type WebGame } from "../table/web-game";
import { Button } from "../ui/button";
import { jsonForm } from "./json-form";
import { Drawing, PlainScreen, TURN_PACE } from "./plain-screen";

/** Gives a definition the plain screens. A new game's folder starts here, and replaces them in time. */
export function plainGame<T extends GameTypes>(game: GameDefinition<T>): WebGame<T> {
  const { rules } = game;
  const usual = rules.parseOptions({});
  const seats = Array.from(
    { length: rules.seats(usual) },
    (_, seat) => game.seatNames?.(usual)[seat] ?? `Player ${seat + 1}`,
  );
  const check = (options: T["options"]): Problems =>
    rules.seats(options) === seats.length
      ? {}
      : { json: `Here the game has ${seats.length} seats.` };
  return {
    ...game,
    title: game.title ?? rules.id,
    bots: botsOf(game),
    seats,
    pace: game.ticks?.interval ?? TURN_PACE,
    botDelay: () => 450,
    form: { ...(jsonForm as OptionsForm<T>), check },
    Position: ({ observation }) => <Drawing text={renderView(game, observation.view)} />,
    Play: (props) => <Play game={game} {...props} />,
  };
}

/** People who share the screen take it in turn, and until then it shows what anyone may see. */
function Play<T extends GameTypes>(props: PlayProps<T> & { game: GameDefinition<T> }): VNode {
  const { game, people, shared, result } = props;
  const [holder, setHolder] = useState<number>();
  const mover = personToMove(people);
  const isHandingOver = people.length > 1 && mover !== undefined && mover.seat !== holder;
  const connection = (isHandingOver ? undefined : mover?.connection) ?? shared;
  const { observation } = connection;
  const text = {
    drawing: renderView(game, observation.view),
    log: observation.log.map((entry) => describeLogEntry(game, entry, observation)),
  };
  const handOver = isHandingOver ? (
    <Button
      label={`Pass the screen to ${observation.names[mover.seat]}`}
      look="primary"
      onClick={() => setHolder(mover.seat)}
    />
  ) : null;
  return (
    <PlainScreen
      connection={connection}
      text={text}
      read={(typed) => readAction(game.rules, typed, observation.legalActions)}
      result={result ?? handOver}
    />
  );
}
