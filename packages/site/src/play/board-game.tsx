import type { GameTypes } from "@games/core";
import { type Connection, describeLogEntry, type Observation } from "@games/table";
import type { VNode } from "preact";
import type { Board, SiteGame } from "../board";
import { plainGame } from "../plain/plain-game";
import { Happenings } from "../plain/plain-screen";
import { handOverOf, Turn } from "../plain/turn";
import { attempt } from "../ui/notices";
import type { ScreenProps } from "./screens";
import { useBoard } from "./use-board";
import { TURN_PACE, type WebGame } from "./web-game";

/** Gives screens to a game that has a `board`. Its bots pause, so that each step is seen. */
export function boardGame(game: SiteGame): WebGame {
  return {
    ...plainGame(game),
    botDelay: () => TURN_PACE,
    Position: ({ connection }) => <Mounted game={game} connection={connection} />,
    Play: (props) => <Play game={game} {...props} />,
  };
}

function Mounted(props: { game: SiteGame; connection: Connection<GameTypes> }): VNode {
  const { game, connection } = props;
  const mount: Board<GameTypes> = (element) =>
    game.board?.(element, showingRefusals(connection)) ?? (() => {});
  return <div ref={useBoard(mount, connection, () => ({}))} class="own-board" />;
}

/** The same connection, but the page says why an action is refused, so that a board need not. */
function showingRefusals(connection: Connection<GameTypes>): Connection<GameTypes> {
  return {
    ...connection,
    get observation(): Observation<GameTypes> {
      return connection.observation;
    },
    get isConnected(): boolean {
      return connection.isConnected;
    },
    act(action): Promise<void> {
      const request = connection.act(action);
      attempt(request);
      return request;
    },
  };
}

function Play({ game, sitting, result }: ScreenProps<GameTypes> & { game: SiteGame }): VNode {
  const { screen } = sitting;
  const { observation } = screen;
  return (
    <>
      <div class="stage">
        <Mounted game={game} connection={screen} />
      </div>
      <div class="panel card">
        <Turn connection={screen} result={result ?? handOverOf(sitting)} />
        <Happenings
          log={observation.log.map((each) => describeLogEntry(game, each, observation))}
        />
      </div>
    </>
  );
}
