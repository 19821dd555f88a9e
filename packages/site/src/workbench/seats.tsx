import type { GameTypes } from "@games/core";
import type { Connection } from "@games/table";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../board";
import type { Bench } from "./bench";
import type { Kept } from "./kept";

interface SeatsProps {
  bench: Bench;
  board: Board<GameTypes>;
  kept: Kept;
  onBots(bots: (string | null)[]): void;
}

/** Each seat's board and who plays it. In turn, only the board of the person to move shows. */
export function Seats({ bench, board, kept, onBots }: SeatsProps): VNode {
  const { connections, game } = bench;
  const { names = [], bots = [], waitingFor = [] } = connections.at(-1)?.observation ?? {};
  const shown = useRef(0);
  const due = waitingFor.filter((seat) => !bots[seat]);
  if (!due.includes(shown.current) || shown.current >= names.length) {
    const stays = bots[shown.current] === null ? shown.current : Math.max(0, bots.indexOf(null));
    shown.current = due[0] ?? stays;
  }
  return (
    <div class="bench-seats" data-seats={names.length} data-in-turn={kept.isInTurn}>
      {names.map((name, seat) => (
        <section key={seat} aria-label={name} data-shown={!kept.isInTurn || seat === shown.current}>
          <header>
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
          <Mounted board={board} connection={connections[seat] as Connection<GameTypes>} />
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
