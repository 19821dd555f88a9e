import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { makeRoute } from "../../shell/route";
import { DownloadButton, RecordButtons, ReplayButton } from "../../table/record-buttons";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { attempt } from "../../ui/notices";
import { useTask } from "../../worker/use-task";
import { isPureChance } from "../online-game";
import type { OpenMatch } from "../open-match";

/** What a seated player can do beside playing: ask for a takeback, offer a draw, and resign. */
export function PlayerTools({ game, match }: OpenMatch): VNode | null {
  const { seat, view, bots, left, offer, outcome } = match.observation;
  const [isResigning, setResigning] = useState(false);
  if (seat === null || outcome || left.includes(seat) || isPureChance(game)) return null;
  // Only the server knows whether a game without screens has secrets, and it says so when asked.
  const options = game.screens?.optionsOf?.(view);
  const hasSecrets = options && game.screens?.hasSecrets?.(options);

  function resign(): void {
    setResigning(false);
    attempt(match.resign());
  }

  return (
    <>
      {game.tickInterval === null && !hasSecrets && (
        <Button
          label="Take back"
          icon="undo"
          look="tool"
          disabled={offer !== null}
          onClick={() => attempt(match.offer("takeback"))}
        />
      )}
      {bots.every((bot) => bot === null) && (
        <Button
          label="Offer a draw"
          icon="equal"
          look="tool"
          disabled={offer !== null}
          onClick={() => attempt(match.offer("draw"))}
        />
      )}
      <Button label="Resign" icon="flag" look="tool" onClick={() => setResigning(true)} />
      {isResigning && (
        <Dialog title="Resign this game?" onClose={() => setResigning(false)}>
          <div class="row">
            <Button label="Yes, resign" look="primary" onClick={resign} />
            <Button label="Play on" onClick={() => setResigning(false)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Gives the link by which others can watch a match. */
export function ShareButton({ link }: { link: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label="Share" icon="link" look="tool" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Share this game" onClose={() => setOpen(false)}>
          <div class="stack">
            <p>Whoever opens the link can watch, and sees nobody's secrets.</p>
            <CopyField link={link} />
          </div>
        </Dialog>
      )}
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
        <RecordButtons game={screens} record={() => record} isOver />
      </>
    );
  }
  return (
    <>
      {!screens && !rulesChange && (
        <a class="button is-tool" href={makeRoute("match-replay", match.id)}>
          <Icon name="replay" />
          Replay
        </a>
      )}
      {record && <DownloadButton record={() => record} />}
      {hasFailed && <Button label="Get the record" icon="download" look="tool" onClick={retry} />}
    </>
  );
}
