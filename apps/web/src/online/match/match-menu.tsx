import type { GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DownloadButton, RecordButtons, ReplayButton } from "../../table/record-buttons";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { Dialog } from "../../ui/dialog";
import { attempt } from "../../ui/notices";
import { useTask } from "../../worker/use-task";
import type { OpenMatch } from "../open-match";

/** The buttons of a match that goes on: a player's offers, and the link for spectators. */
export function PlayingMenu(props: OpenMatch & { options?: GameTypes["options"] }): VNode {
  const { game, match, options } = props;
  const { seat, bots, left, offer } = match.observation;
  const [dialog, setDialog] = useState<"resign" | "share">();
  const close = (): void => setDialog(undefined);
  const isPlaying = seat !== null && !left.includes(seat) && game.screens?.seats.length !== 0;
  // Only the server knows whether a game without screens has secrets, and it says so when asked.
  const allowsTakebacks =
    game.tickInterval === null && !(options !== undefined && game.screens?.hasSecrets?.(options));

  function resign(): void {
    close();
    attempt(match.resign());
  }

  return (
    <>
      {isPlaying && allowsTakebacks && (
        <Button
          label="Take back"
          icon="undo"
          look="tool"
          disabled={offer !== null}
          onClick={() => attempt(match.offer("takeback"))}
        />
      )}
      {isPlaying && bots.every((bot) => bot === null) && (
        <Button
          label="Offer a draw"
          icon="equal"
          look="tool"
          disabled={offer !== null}
          onClick={() => attempt(match.offer("draw"))}
        />
      )}
      {isPlaying && (
        <Button label="Resign" icon="flag" look="tool" onClick={() => setDialog("resign")} />
      )}
      <Button label="Share" icon="link" look="tool" onClick={() => setDialog("share")} />
      {dialog === "resign" && (
        <Dialog title="Resign this game?" onClose={close}>
          <div class="row">
            <Button label="Yes, resign" look="primary" onClick={resign} />
            <Button label="Play on" onClick={close} />
          </div>
        </Dialog>
      )}
      {dialog === "share" && (
        <Dialog title="Share this game" onClose={close}>
          <div class="stack">
            <p>Whoever opens the link can watch, and sees nobody's secrets.</p>
            <CopyField link={match.link} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The buttons of a finished match, whose record the server now gives. */
export function FinishedMenu({ game, match }: OpenMatch): VNode | null {
  const { result: record } = useTask("Fetching the record", () => match.record(), [match]);
  if (!record) return null;
  // A replay needs the rules, which only the server has of a game without screens.
  if (!game.screens) {
    return <DownloadButton record={() => record} />;
  }
  return (
    <>
      <ReplayButton record={() => record} observation={match.observation} />
      <RecordButtons game={game.screens} record={() => record} isOver />
    </>
  );
}
