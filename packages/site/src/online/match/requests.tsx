import type { OnlineMatch } from "@games/client";
import { list } from "@games/common/wording";
import type { GameTypes } from "@games/core";
import type { VNode } from "preact";
import { Button } from "../../ui/button";
import { attempt } from "../../ui/notices";
import { useInterval, useRedraw } from "../../ui/store";
import { Banner } from "../banner";

/** An open offer, or else the chance to claim the game from a rival who has left. */
export function Requests({ match }: { match: OnlineMatch<GameTypes> }): VNode | null {
  const { seat: mine, names, offer, outcome, left } = match.observation;
  const claims = match.seats.map(({ claimableAt }, seat) =>
    seat === mine || left.includes(seat) ? Infinity : (claimableAt ?? Infinity),
  );
  useInterval(useRedraw(), Math.min(...claims) < Infinity && 1000);
  const now = match.now();
  if (mine === null || outcome || left.includes(mine) || !match.isConnected) return null;

  const what = offer?.kind === "draw" ? "a draw" : "a takeback";
  if (offer?.waitingFor.includes(mine)) {
    const verb = offer.kind === "draw" ? "offers" : "asks for";
    return (
      <Banner text={`${names[offer.seat]} ${verb} ${what}.`}>
        <Button label="Accept" look="primary" onClick={() => attempt(match.answer(true))} />
        <Button label="Decline" onClick={() => attempt(match.answer(false))} />
      </Banner>
    );
  }
  const gone = names.filter((_, seat) => (claims[seat] ?? Infinity) <= now);
  if (gone.length > 0) {
    return (
      <Banner text={`${list(gone)} ${gone.length === 1 ? "has" : "have"} left.`}>
        <Button
          label={gone.length + left.length + 1 < names.length ? "Play on without" : "Claim the win"}
          look="primary"
          onClick={() => attempt(match.claim())}
        />
      </Banner>
    );
  }
  if (offer?.seat !== mine) return null;
  return (
    <Banner text={`You have ${offer.kind === "draw" ? "offered" : "asked for"} ${what}.`}>
      <Button label="Withdraw" onClick={() => attempt(match.answer(false))} />
    </Banner>
  );
}
