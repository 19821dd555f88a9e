import type { GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { firstPlayers, PlayersField } from "../setup/players-field";
import { makeRoute } from "../shell/route";
import { Button } from "../ui/button";
import { useChanges } from "../ui/store";
import type { Start } from "./local-game";
import type { SavedGame } from "./saved-game";
import type { WebGame } from "./web-game";

interface TakeOverProps<T extends GameTypes> {
  game: WebGame<T>;
  saved: SavedGame<T>;
  start: Start<T>;
}

/** Seats players at a replay's position, and makes that the saved game. */
export function TakeOver<T extends GameTypes>(props: TakeOverProps<T>): VNode {
  const { game, saved, start } = props;
  const [players, setPlayers] = useState(saved.current?.players ?? firstPlayers(game));
  useChanges(saved);
  // The warning must be about the game that would be lost, which another tab may have started.
  useLayoutEffect(() => {
    if (saved.hasMovedOn) saved.catchUp();
  });

  function playOn(event: Event): void {
    event.preventDefault();
    saved.start(players, start);
    location.hash = makeRoute(game.rules.id);
  }

  return (
    <form class="stack" onSubmit={playOn}>
      <PlayersField game={game} players={players} onChange={setPlayers} />
      {saved.current && !saved.current.isOver && (
        <p class="problem">This replaces your game in progress.</p>
      )}
      <Button label="Play on" look="primary" />
    </form>
  );
}
