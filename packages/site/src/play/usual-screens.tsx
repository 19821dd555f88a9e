import type { GameTypes } from "@games/core";
import { botsOf, describeLogEntry, type LogEntry, renderView, type Sitting } from "@games/table";
import type { VNode } from "preact";
import type { Board, SiteGame } from "../board";
import { Drawing, LogPanel, PlainStage, Turn, wordsFor } from "../plain/screen";
import { defaultsOf } from "../setup/entries";
import { usualForm } from "../setup/usual-form";
import { Button } from "../ui/button";
import { attempt } from "../ui/notices";
import { useBoard } from "./use-board";
import {
  hasScreens,
  type PositionProps,
  type ScreenProps,
  TURN_PACE,
  type WebGame,
  withScreens,
} from "./web-game";
import { withAct } from "./with-act";

/** A game's own screens, or else screens around its `board`, or else the plain ones. */
export function screensOf(game: SiteGame): WebGame {
  if (hasScreens(game)) return game;
  const { rules, board } = game;

  function Position({ connection }: PositionProps<GameTypes>): VNode {
    if (board) return <OwnBoard board={board.bind(game)} connection={connection} />;
    return <Drawing text={renderView(game, connection.observation.view)} />;
  }

  function Play({ sitting, result }: ScreenProps<GameTypes>): VNode {
    const { observation } = sitting.screen;
    const turn = { connection: sitting.screen, result: result ?? handOverOf(sitting) };
    const describe = (entry: LogEntry<GameTypes>): string[] =>
      describeLogEntry(game, entry, observation);
    return (
      <>
        {board ? (
          <div class="stage">
            <Position connection={sitting.screen} />
          </div>
        ) : (
          <PlainStage {...turn} {...wordsFor(game, observation)} />
        )}
        <LogPanel log={observation.log} describe={describe}>
          {board && <Turn {...turn} />}
        </LogPanel>
      </>
    );
  }

  const form = usualForm(defaultsOf(rules), rules.seatRange);
  const screens = withScreens(game, { bots: botsOf(game), form, Position, Play });
  // Bots pause, so that each step is seen on a board.
  return board ? { ...screens, botDelay: () => TURN_PACE } : screens;
}

function OwnBoard({
  board,
  connection,
}: { board: Board<GameTypes> } & PositionProps<GameTypes>): VNode {
  // The page says why an action is refused, so that a board need not.
  const watched = withAct(connection, (action) => attempt(connection.act(action)));
  return <div ref={useBoard((element) => board(element, watched), connection)} class="own-board" />;
}

/** The button that hands the screen over, while that is due. */
function handOverOf(sitting: Sitting<GameTypes>): VNode | null {
  const { awaited, screen } = sitting;
  if (awaited === undefined) return null;
  const label = `Pass the screen to ${screen.observation.names[awaited]}`;
  return <Button label={label} look="primary" onClick={() => sitting.handOver()} />;
}
