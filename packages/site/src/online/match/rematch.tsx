import { list } from "@games/common/wording";
import type { VNode } from "preact";
import { makeRoute } from "../../shell/route";
import { Button } from "../../ui/button";
import { attempt } from "../../ui/notices";
import { type OpenMatch, useSeatRequest } from "../open-match";

/** Asks for, accepts, declines or withdraws a rematch. */
export function Rematch({ game, match }: OpenMatch): VNode | null {
  const { isBusy, refusal, send } = useSeatRequest(game);
  const { rematchId, rematchDeclinedBy, seats } = match;
  const { seat: mine, names, bots } = match.observation;
  if (mine === null) {
    return rematchId ? (
      <Button label="Watch the rematch" to={makeRoute("match", rematchId)} />
    ) : null;
  }
  const eager = names.filter(
    (_, seat) => seat !== mine && !bots[seat] && seats[seat]?.wantsRematch,
  );
  const isMineToo = rematchId !== null && seats[mine]?.wantsRematch;
  const isAsked = eager.length > 0 && !isMineToo;
  const isPending = seats.some(({ wantsRematch }, seat) => !wantsRematch && !bots[seat]);
  const decliner = rematchDeclinedBy === mine ? "You" : names[rematchDeclinedBy ?? -1];
  const news = decliner ? `${decliner} called the rematch off.` : "A rematch swaps the seats.";
  return (
    <>
      <div class="row">
        <Button
          label={isMineToo ? "Go to the rematch" : isAsked ? "Accept the rematch" : "Rematch"}
          icon="flip"
          look="primary"
          busy={isBusy}
          onClick={() => send(() => match.rematch())}
        />
        {rematchId !== null && isPending && !isBusy && (
          <Button
            label={isMineToo ? "Withdraw" : "Decline"}
            onClick={() => attempt(match.declineRematch())}
          />
        )}
      </div>
      {refusal ?? (
        <p class="hint" role="status">
          {isAsked ? `${list(eager)} would like another game.` : news}
        </p>
      )}
    </>
  );
}
