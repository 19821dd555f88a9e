import type { GameTypes } from "@games/core";
import { botsOf, type Connection, renderView } from "@games/table";
import type { VNode } from "preact";
import type { Board, SiteGame } from "../board";
import { logOf, PlainPlay } from "../plain/plain-board";
import { Drawing, Happenings } from "../plain/plain-screen";
import { handOverOf, Turn } from "../plain/turn";
import { defaultsOf } from "../setup/entries";
import { usualForm } from "../setup/usual-form";
import { attempt } from "../ui/notices";
import { useBoard } from "./use-board";
import { hasScreens, TURN_PACE, type WebGame, withScreens } from "./web-game";
import { withAct } from "./with-act";

/** A game's own screens, or else screens around its `board`, or else the plain ones. */
export function screensOf(game: SiteGame): WebGame {
  if (hasScreens(game)) return game;
  const { rules, board } = game;
  const usual = { bots: botsOf(game), form: usualForm(defaultsOf(rules), rules.seatRange) };
  if (!board) {
    return withScreens(game, {
      ...usual,
      Position: ({ connection }) => (
        <Drawing text={renderView(game, connection.observation.view)} />
      ),
      Play: ({ sitting, result }) => (
        <PlainPlay game={game} connection={sitting.screen} result={result ?? handOverOf(sitting)} />
      ),
    });
  }

  // The page says why an action is refused, so that a board need not.
  const mount: Board<GameTypes> = (element, connection) =>
    board.call(
      game,
      element,
      withAct(connection, (action) => attempt(connection.act(action))),
    );
  function Position({ connection }: { connection: Connection<GameTypes> }): VNode {
    return <div ref={useBoard(mount, connection)} class="own-board" />;
  }
  return withScreens(game, {
    ...usual,
    // Bots pause, so that each step is seen.
    botDelay: () => TURN_PACE,
    Position,
    Play: ({ sitting, result }) => (
      <>
        <div class="stage">
          <Position connection={sitting.screen} />
        </div>
        <div class="panel card">
          <Turn connection={sitting.screen} result={result ?? handOverOf(sitting)} />
          <Happenings log={logOf(game, sitting.screen.observation)} />
        </div>
      </>
    ),
  });
}
