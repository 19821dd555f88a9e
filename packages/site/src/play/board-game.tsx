import { describeLeavers, list } from "@games/common/wording";
import type { GameTypes } from "@games/core";
import { type Connection, describeLogEntry, type Observation } from "@games/table";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SiteGame } from "../board";
import { plainGame } from "../plain/plain-game";
import { Button } from "../ui/button";
import { Log } from "../ui/log";
import { attempt } from "../ui/notices";
import type { ScreenProps } from "./screens";
import { TURN_PACE, type WebGame } from "./web-game";

/** The log keeps this many steps on the page. */
const STEPS_SHOWN = 200;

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
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => game.board?.(element.current as HTMLElement, showingRefusals(connection)),
    [connection],
  );
  return <div ref={element} class="own-board" />;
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
  const { screen, awaited } = sitting;
  const { observation } = screen;
  const { names, log, left } = observation;
  const leavers = describeLeavers(left, names);
  const turn =
    awaited === undefined ? (
      <p class="status" role="status">
        {describeTurn(observation)}
      </p>
    ) : (
      <Button
        label={`Pass the screen to ${names[awaited]}`}
        look="primary"
        onClick={() => sitting.handOver()}
      />
    );
  return (
    <>
      <div class="stage">
        <Mounted game={game} connection={screen} />
      </div>
      <div class="panel card">
        {leavers && <p class="hint">{leavers}</p>}
        {result ?? turn}
        <Log class="happenings" label="What happened" length={log.length} empty="Nothing yet.">
          {log.slice(-STEPS_SHOWN).flatMap((entry) => describeLogEntry(game, entry, observation))}
        </Log>
      </div>
    </>
  );
}

function describeTurn({ seat, names, waitingFor }: Observation<GameTypes>): string {
  if (seat !== null && waitingFor.includes(seat)) return `${names[seat]}, it is your turn`;
  const others = list(waitingFor.map((other) => names[other] ?? ""));
  return others ? `Waiting for ${others}…` : "Playing…";
}
