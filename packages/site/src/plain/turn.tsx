import { describeLeavers, list } from "@games/common/wording";
import type { GameTypes } from "@games/core";
import type { Connection, Observation, Sitting } from "@games/table";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../ui/button";
import { useInterval, useRedraw } from "../ui/store";

interface TurnProps {
  connection: Connection<GameTypes>;
  /** Shown in place of the turn, such as the outcome. */
  result: ComponentChildren;
  /** The controls of a seat that is in play. */
  children?: ComponentChildren;
}

/** Who has left or is out of play, whose turn it is, and how long they have. */
export function Turn({ connection, result, children }: TurnProps): VNode {
  const { observation } = connection;
  const { seat, names, left, out, outcome } = observation;
  const isIn = seat !== null && !left.includes(seat) && !out.includes(seat);
  const othersOut = out.filter((each) => each !== seat).map((each) => names[each] ?? "");
  const notes = [
    describeLeavers(left, names),
    !outcome && othersOut.length > 0 && `Out of play: ${list(othersOut)}.`,
  ].filter(Boolean);
  return (
    <>
      {notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
      {result ?? (
        <>
          <div class="turn">
            <p class="status" role="status">
              {describeTurn(observation)}
            </p>
            <TimeLeft connection={connection} />
          </div>
          {isIn && children}
        </>
      )}
    </>
  );
}

/** The button that hands the screen over, while that is due. */
export function handOverOf(sitting: Sitting<GameTypes>): VNode | null {
  const { awaited, screen } = sitting;
  if (awaited === undefined) return null;
  const label = `Pass the screen to ${screen.observation.names[awaited]}`;
  return <Button label={label} look="primary" onClick={() => sitting.handOver()} />;
}

/** The seconds left of a step's time limit. */
function TimeLeft({ connection }: { connection: Connection<GameTypes> }): VNode | null {
  const { endsAt } = connection.observation;
  useInterval(useRedraw(), endsAt !== null && 250);
  if (endsAt === null) return null;
  const seconds = Math.max(0, Math.ceil((endsAt - connection.now()) / 1000));
  return (
    <p class={seconds > 5 ? "time-left" : "time-left problem"} role="timer">
      {seconds} s left
    </p>
  );
}

function describeTurn(observation: Observation<GameTypes>): string {
  const { seat, names, waitingFor, left, out, isRace, legalActions } = observation;
  const others = waitingFor.map((other) => names[other] ?? "");
  const wait =
    others.length > 0 ? `Waiting for ${list(others, isRace ? "or" : "and")}…` : "Playing…";
  if (seat === null) return wait;
  if (waitingFor.includes(seat)) {
    return `${names[seat]}, ${isRace ? "race to move first" : "it is your turn"}`;
  }
  if (left.includes(seat)) return `You have left. ${wait}`;
  if (out.includes(seat)) return `You are out of play. ${wait}`;
  return legalActions.length > 0 ? `You may still move. ${wait}` : wait;
}
