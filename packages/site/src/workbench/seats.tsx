import type { GameDefinition, GameTypes } from "@games/core";
import { type Connection, describeOutcome } from "@games/table";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../board";
import { PlainStage, wordsFor } from "../plain/screen";
import { Fold } from "../ui/fields";
import type { Bench } from "./bench";

interface SeatsProps {
  bench: Bench;
  /** Without one, the plain screen shows. */
  board: Board<GameTypes> | undefined;
  isInTurn: boolean;
  onBots(bots: (string | null)[]): void;
}

/** Each seat's board and who plays it. In turn, only the board of the person to move shows. */
export function Seats({ bench, board, isInTurn, onBots }: SeatsProps): VNode {
  const { connections, game } = bench;
  const { names = [], bots = [], waitingFor = [] } = connections.at(-1)?.observation ?? {};
  const shown = useRef(0);
  const due = waitingFor.filter((seat) => !bots[seat]);
  if (!due.includes(shown.current) || shown.current >= names.length) {
    const stays = bots[shown.current] === null ? shown.current : Math.max(0, bots.indexOf(null));
    shown.current = due[0] ?? stays;
  }
  const draw = (connection: Connection<GameTypes>): VNode =>
    board ? (
      <Mounted board={board} connection={connection} />
    ) : (
      <Plain key={connection} game={game} connection={connection} />
    );
  return (
    <div class="bench-seats" data-seats={names.length} data-in-turn={isInTurn}>
      {names.map((name, seat) => (
        <section key={seat} aria-label={name} data-shown={!isInTurn || seat === shown.current}>
          <header class="abreast">
            <h2 class="clipped">{name}</h2>
            <select
              aria-label={`Who plays ${name}`}
              value={bots[seat] ?? ""}
              onChange={({ currentTarget: { value } }) =>
                onBots(bots.with(seat, value === "" ? null : value))
              }
            >
              <option value="">Person</option>
              {Object.keys(game.bots ?? {}).map((bot) => (
                <option key={bot} value={bot}>
                  Bot: {bot}
                </option>
              ))}
            </select>
            <span>{waitingFor.includes(seat) && "to move"}</span>
          </header>
          {draw(connections[seat] as Connection<GameTypes>)}
        </section>
      ))}
    </div>
  );
}

function Mounted(props: { board: Board<GameTypes>; connection: Connection<GameTypes> }): VNode {
  const { board, connection } = props;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => board(element.current as HTMLElement, connection), [connection]);
  return <div ref={element} class="own-board" />;
}

/** The plain screen without its log, which the inspector has. */
function Plain(props: {
  game: GameDefinition<GameTypes>;
  connection: Connection<GameTypes>;
}): VNode {
  const { game, connection } = props;
  const { observation } = connection;
  const { outcome, names } = observation;
  const result = outcome && <p class="status">{describeOutcome(game, outcome, names)}</p>;
  return (
    <div class="own-board stack">
      <PlainStage connection={connection} result={result} {...wordsFor(game, observation)} />
      {game.instructions && (
        <Fold label="How to play" opens={false}>
          <p class="instructions">{game.instructions}</p>
        </Fold>
      )}
    </div>
  );
}
