import type { GameRecord, GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SittersField } from "../setup/sitters-field";
import { makeRoute } from "../shell/route";
import { Button } from "../ui/button";
import type { SavedGame } from "./saved-game";
import { fitSitters, type Sitter, seatsOf } from "./sitters";

interface TakeOverProps {
  saved: SavedGame;
  record: GameRecord<GameTypes>;
  upTo: number;
}

/** Seats players at a replay's position, and makes that the saved game. */
export function TakeOver({ saved, record, upTo }: TakeOverProps): VNode {
  const { game } = saved;
  const seats = seatsOf(game, record.options);
  const [sitters, setSitters] = useState<readonly Sitter[]>(
    fitSitters(game, seats.length, saved.value?.sitters),
  );
  // The warning must be about the game that would be lost, which another tab may have started.
  useLayoutEffect(() => {
    if (saved.hasMovedOn) saved.catchUp();
  });

  function playOn(event: Event): void {
    event.preventDefault();
    saved.start(sitters, { record, upTo });
    location.hash = makeRoute(game.rules.id);
  }

  return (
    <form class="stack" onSubmit={playOn}>
      <SittersField game={game} seats={seats} sitters={sitters} onChange={setSitters} />
      {saved.value?.isOver === false && <p class="problem">This replaces your game in progress.</p>}
      <Button label="Play on" look="primary" />
    </form>
  );
}
