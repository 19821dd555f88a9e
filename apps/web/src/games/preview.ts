import { type GameDefinition, type GameTypes, Session } from "@games/core";
import { type Connection, Playback } from "@games/table";
import { useMemo } from "preact/hooks";

/** A connection that shows a sample start, after these `actions`, for the board beside a form. */
export function usePreview<T extends GameTypes>(
  game: GameDefinition<T>,
  options: T["options"] & T["setup"],
  ...actions: T["action"][]
): Connection<T> {
  return useMemo(() => {
    const session = new Session(game.rules, { seed: "preview", options });
    for (const action of actions) session.step(action);
    const playback = new Playback(game, session.record());
    playback.seek(actions.length);
    return playback.connect(0);
  }, [options]);
}
