import type { OnlineMatch } from "@games/client";
import type { GameTypes } from "@games/core";
import { timeLeft } from "@games/table";
import type { VNode } from "preact";
import { classes } from "../../ui/classes";
import { useInterval, useRedraw } from "../../ui/hooks";
import { formatTime, noteBot } from "../words";

/** A clock turns red under this many milliseconds. */
const LOW = 10_000;

/** One line above the board: each seat's name and clock, and whether its player is there. */
export function SeatsBar({ match }: { match: OnlineMatch<GameTypes> }): VNode {
  const { seat: mine, names, bots, clocks, waitingFor, left, out, outcome } = match.observation;
  useInterval(useRedraw(), Boolean(clocks?.running.length) && 100);
  const now = match.now();
  return (
    <ul class="seats" aria-label="Players">
      {names.map((name, seat) => {
        const time = clocks && timeLeft(clocks, seat, now);
        const isHere = seat === mine ? match.isConnected : match.seats[seat]?.isConnected;
        const who = seat === mine ? "you" : noteBot(bots[seat]);
        const gone = left.includes(seat) ? "left" : !outcome && out.includes(seat) && "out";
        const where = match.seats[seat]?.wantsRematch ? "in the rematch" : "away";
        const state = gone || who || (!isHere && where);
        const note = [state, match.seats[seat]?.team].filter(Boolean).join(", ");
        const isDue = !outcome && waitingFor.length < names.length && waitingFor.includes(seat);
        return (
          <li
            key={seat}
            class={classes({ abreast: true, "is-absent": !isHere })}
            aria-current={isDue}
          >
            <bdi>{name}</bdi> {note && <small>{note}</small>}{" "}
            {time !== null && (
              <span class={classes({ clock: true, "is-low": time < LOW })} role="timer">
                {formatTime(time)}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
