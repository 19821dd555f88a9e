import type { OnlineMatch } from "@games/client";
import type { GameTypes } from "@games/core";
import { timeLeft } from "@games/table";
import type { VNode } from "preact";
import { classes } from "../../ui/square-grid";
import { useInterval, useRedraw } from "../../ui/store";
import { formatTime } from "../words";

/** A clock turns red under this many milliseconds. */
const LOW = 10_000;

/** One line above the board: each seat's name and clock, and whether its player is there. */
export function SeatsBar({ match }: { match: OnlineMatch<GameTypes> }): VNode {
  const { seat: mine, names, bots, clocks, waitingFor, left, outcome } = match.observation;
  // Nobody loses time while the server is down, so a clock that ran on would have to jump back.
  const isRunning = match.isConnected && Boolean(clocks?.running.length);
  useInterval(useRedraw(), isRunning && 100);
  const now = match.now();
  return (
    <ul class="seats" aria-label="Players">
      {names.map((name, seat) => {
        const time = clocks && timeLeft(clocks, seat, now);
        const isHere = seat === mine ? match.isConnected : match.seats[seat]?.isConnected;
        const who = seat === mine ? "you" : bots[seat] && `${bots[seat]} bot`;
        const note = left.includes(seat) ? "left" : who || (!isHere && "away");
        const isDue = !outcome && waitingFor.length < names.length && waitingFor.includes(seat);
        return (
          <li key={seat} class={classes({ "is-absent": !isHere })} aria-current={isDue}>
            <bdi>{name}</bdi> {note && <small>{note}</small>}{" "}
            {time !== null && (
              <span class={classes({ clock: true, "is-low": time < LOW })} role="timer">
                {isRunning || !clocks?.running.includes(seat) ? formatTime(time) : "…"}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
