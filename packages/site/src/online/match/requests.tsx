import type { OnlineMatch } from "@games/client";
import { list } from "@games/common/wording";
import type { GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { useInterval, useRedraw } from "../../ui/hooks";
import { attempt } from "../../ui/notices";
import { Banner } from "../banner";

/** A player who holds the game up is warned this many milliseconds before it can be claimed. */
const WARNING = 30_000;

/** An open offer or its refusal, or the chance to claim the game from a rival who holds it up. */
export function Requests({ match }: { match: OnlineMatch<GameTypes> }): VNode | null {
  const { seats, declined } = match;
  const { seat: mine, names, offer, outcome, left, out, waitingFor } = match.observation;
  const claims = seats.map(({ claimableAt }, seat) =>
    left.includes(seat) ? Infinity : (claimableAt ?? Infinity),
  );
  const [read, setRead] = useState<typeof declined>(null);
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
  const late = [...seats.keys()].filter(
    (seat) =>
      seat !== mine &&
      (claims[seat] ?? Infinity) <= now &&
      !(seats[seat]?.isConnected && waitingFor.includes(mine)),
  );
  if (late.length > 0) {
    const [has, is] = late.length === 1 ? ["has", "is"] : ["have", "are"];
    const fault = late.some((seat) => seats[seat]?.isConnected) ? `${is} not ready` : `${has} left`;
    const staying = names.length - new Set([...late, ...left, ...out]).size;
    return (
      <Banner text={`${list(late.map((seat) => names[seat] ?? ""))} ${fault}.`}>
        <Button
          label={staying > 1 || out.includes(mine) ? "Play on without" : "Claim the win"}
          look="primary"
          onClick={() => attempt(match.claim())}
        />
      </Banner>
    );
  }
  if (offer?.seat === mine) {
    return (
      <Banner text={`You have ${offer.kind === "draw" ? "offered" : "asked for"} ${what}.`}>
        <Button label="Withdraw" onClick={() => attempt(match.answer(false))} />
      </Banner>
    );
  }
  if ((claims[mine] ?? Infinity) - now < WARNING && waitingFor.includes(mine)) {
    return <Banner text="Get ready soon, or a rival may claim the game." />;
  }
  if (!declined || declined === read || declined.seat === mine) return null;
  const verb = declined.seat === declined.offeredBy ? "withdrew" : "declined";
  const subject = declined.kind === "draw" ? "offer of a draw" : "request for a takeback";
  return (
    <Banner text={`${names[declined.seat]} ${verb} the ${subject}.`}>
      <Button label="OK" onClick={() => setRead(declined)} />
    </Banner>
  );
}
