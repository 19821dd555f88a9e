import type { TypesOf } from "@games/core";
import { type BoardProps, reactBoard } from "@games/site/react";
import game from "./game";
import "./board.css";

function Board({ observation, act }: BoardProps<TypesOf<typeof game>>) {
  const { view, names, legalActions, outcome } = observation;
  return (
    <div className="my-board">
      <h2>{outcome ? "That was the last prize" : `The prize is ${view.prize}`}</h2>
      <ul>
        {[...names.entries()].map(([seat, name]) => (
          <li key={seat}>
            <b>{view.bids[seat] ?? "?"}</b>
            {name}: {view.scores[seat]}
          </li>
        ))}
      </ul>
      <div>
        {view.hand.map((card) => {
          const action = game.action("bid", { card });
          const isLegal = legalActions.includes(action);
          return (
            <button key={card} type="button" disabled={!isLegal} onClick={() => act(action)}>
              {card}
            </button>
          );
        })}
      </div>
    </div>
  );
}

export default reactBoard(Board);
