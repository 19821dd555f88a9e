import { list } from "@games/common/wording";
import type { OfferKind } from "@games/table";
import type { VNode } from "preact";
import { DownloadButton, RecordButtons, ReplayButton } from "../../play/record-buttons";
import { makeRoute } from "../../shell/route";
import { Button } from "../../ui/button";
import { DialogButton } from "../../ui/dialog";
import type { IconName } from "../../ui/icon";
import { attempt } from "../../ui/notices";
import { useTask } from "../../ui/tasks";
import { isPureChance, type OpenMatch, useSeatRequest } from "../open-match";

/** What a seated player can do beside playing: ask for a takeback, offer a draw, and resign. */
export function PlayerTools({ game, match }: OpenMatch): VNode | null {
  const { seat, bots, left, out, offer, outcome } = match.observation;
  if (seat === null || outcome || left.includes(seat) || isPureChance(game)) return null;
  const hasSay = !out.includes(seat);

  const offerButton = (kind: OfferKind, label: string, icon: IconName): VNode => (
    <Button
      label={label}
      icon={icon}
      look="tool"
      disabled={offer !== null}
      onClick={() => attempt(match.offer(kind))}
    />
  );
  return (
    <>
      {hasSay &&
        game.tickInterval === null &&
        match.allowsTakebacks &&
        offerButton("takeback", "Take back", "undo")}
      {hasSay && bots.every((bot) => bot === null) && offerButton("draw", "Offer a draw", "equal")}
      <DialogButton
        label="Resign"
        icon="flag"
        look="tool"
        title="Resign this game?"
        answers={[
          { label: "Yes, resign", look: "primary", onClick: () => attempt(match.resign()) },
          { label: "Play on" },
        ]}
      />
    </>
  );
}

/** The buttons of a finished match. The game says who may have its record. */
export function FinishedMenu({ game, match }: OpenMatch): VNode {
  const { screens } = game;
  const { observation, rulesChange } = match;
  const fetchRecord = observation.views !== null && (() => match.record());
  const { result: record, hasFailed, retry } = useTask("Fetching the record", fetchRecord, [match]);
  // A game's own screens replay its record. Otherwise the server draws what this seat saw.
  if (record && screens && !rulesChange) {
    return (
      <>
        <ReplayButton record={() => record} observation={observation} />
        <RecordButtons record={() => record} />
      </>
    );
  }
  return (
    <>
      {!screens && !rulesChange && (
        <Button label="Replay" icon="replay" look="tool" to={makeRoute("match-replay", match.id)} />
      )}
      {record && <DownloadButton record={() => record} />}
      {hasFailed && <Button label="Get the record" icon="download" look="tool" onClick={retry} />}
    </>
  );
}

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
