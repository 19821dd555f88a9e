import { list } from "@games/common/wording";
import type { VNode } from "preact";
import { makeRoute } from "../../shell/route";
import { Button } from "../../ui/button";
import { useFallbackFocus } from "../../ui/focus";
import { attempt } from "../../ui/notices";
import { CopyField } from "../../ui/share";
import type { OpenMatch } from "../open-match";
import { describeClock } from "../words";

/** A match whose seats are not all filled: its invite, and who has come. */
export function WaitingRoom({ game, match }: OpenMatch): VNode {
  const { invite, link, seats, clock } = match;
  const { seat: mine, names } = match.observation;
  const heading = useFallbackFocus<HTMLHeadingElement>();
  const free = seats.filter(({ isTaken }) => !isTaken).length;
  const others = names.filter((_, seat) => seat !== mine && seats[seat]?.isTaken);

  async function callOff(): Promise<void> {
    await match.resign();
    location.replace(makeRoute("online"));
  }

  return (
    <div class="lounge card stack">
      <h1 ref={heading} tabIndex={-1}>
        {game.title}
      </h1>
      <p role="status">
        <strong>Waiting for {free > 1 ? `${free} more players` : "a player"}…</strong>{" "}
        {others.length > 0 && `Seated: ${list(others)}.`}
      </p>
      {invite && (
        <>
          <p>Send your friend the link, or this code. The game starts when they join.</p>
          <p class="code">{invite}</p>
          <CopyField link={link} />
        </>
      )}
      {!invite && mine !== null && <p>The game starts by itself. Keep this page open.</p>}
      {clock && <p class="hint">{describeClock(clock)}.</p>}
      {(mine !== null || invite) && (
        <Button label="Call it off" onClick={() => attempt(callOff())} />
      )}
    </div>
  );
}
