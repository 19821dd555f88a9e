import type { GameRecord, GameTypes } from "@games/core";
import { type Observation, Playback } from "@games/table";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { parseLink } from "../records/link";
import { fitSitters, SittersField, seatsOf } from "../setup/sitters";
import { Loaded } from "../shell/message";
import { makeRoute, OWN_REPLAY, pageState } from "../shell/route";
import { DraftOwner, useDraft } from "../storage/drafts";
import { Button, type ButtonProps } from "../ui/button";
import { DialogButton } from "../ui/dialog";
import { inPage } from "../ui/fields";
import type { PageHost } from "./page-host";
import { OwnRecordButtons, RecordButtons } from "./record-buttons";
import { ReplayFrame, usePlayhead } from "./replay-frame";
import type { SavedGame } from "./saved-game";
import { describeEnding, describeLastStep, hasSecrets } from "./web-game";

/** The game in a link, step by step. Watching leaves the saved game as it is. */
export function ReplayPage({ saved, link }: { saved: SavedGame; link: string }): VNode {
  const own = link === OWN_REPLAY ? saved.value : undefined;
  async function load(): Promise<Playback<GameTypes>> {
    if (link === OWN_REPLAY && !own) throw new Error("This browser has no saved game to replay.");
    const record = own?.record() ?? (await parseLink(link));
    return new Playback(saved.game, record, { names: pageState().viewpoint?.names });
  }
  return (
    // A link ends in its checksum.
    <DraftOwner value={`replay ${link.slice(-16)}`}>
      <Loaded failure="This link cannot be opened" load={load}>
        {(playback) => <Replay saved={saved} playback={playback} own={own} />}
      </Loaded>
    </DraftOwner>
  );
}

interface ReplayProps {
  saved: SavedGame;
  playback: Playback<GameTypes>;
  /** The saved game, if it is the one that is replayed. */
  own: PageHost | undefined;
}

function Replay({ saved, playback, own }: ReplayProps): VNode {
  const { game, value: current } = saved;
  const { record, length: total } = playback;
  const seat = pageState().viewpoint?.seat ?? null;
  const connection = useMemo(() => playback.connect(seat), [playback]);
  function observeAt(step: number): Observation<GameTypes> {
    playback.seek(step);
    return connection.observation;
  }
  const last = useMemo(() => observeAt(total), [playback]);
  const playhead = usePlayhead(total, game.pace);
  const { step } = playhead;
  const observation = useMemo(() => observeAt(step), [playback, step]);
  // A resignation or a flag ends the game, but not its position.
  const { end, ...unended } = record;
  const [isFlipped, setFlipped] = useDraft("flip", seat === 1, (stored) => stored.boolean());

  const isSecret = !last.outcome && hasSecrets(game, record.options);
  const way: ButtonProps = current
    ? { label: "Your game", icon: "undo" }
    : { label: "New game", icon: "plus" };
  const menu = (
    <>
      <Button {...way} look="tool" to={makeRoute(game.rules.id)} />
      {own ? (
        <OwnRecordButtons host={own} />
      ) : (
        <RecordButtons record={() => record} isSecret={isSecret} />
      )}
    </>
  );
  const extras = (
    <div class="row">
      <DialogButton
        label="Play on from here"
        title={`Play on from step ${step}`}
        disabled={observation.outcome !== null && !end}
        onClick={() => playhead.seek(step)}
      >
        <TakeOver saved={saved} record={unended} upTo={step} />
      </DialogButton>
      {game.canFlip && <Button label="Flip" icon="flip" onClick={() => setFlipped(!isFlipped)} />}
    </div>
  );
  return (
    <ReplayFrame
      game={game}
      options={record.options}
      playhead={playhead}
      lastStep={describeLastStep(game, observation)}
      ending={describeEnding(game, observation)}
      menu={menu}
      extras={extras}
    >
      <div class="stage">
        <game.Position connection={connection} last={last.view} isFlipped={isFlipped} />
      </div>
    </ReplayFrame>
  );
}

/** Seats players at a replay's position, and makes that the saved game. */
function TakeOver(props: { saved: SavedGame; record: GameRecord<GameTypes>; upTo: number }): VNode {
  const { saved, record, upTo } = props;
  const { game, value: current } = saved;
  const seats = seatsOf(game, record.options);
  const [sitters, setSitters] = useState(fitSitters(game, seats.length, current?.sitters));
  // The warning must be about the game that would be lost, which another tab may have started.
  useLayoutEffect(() => {
    if (saved.hasMovedOn) saved.catchUp();
  });

  function playOn(): void {
    saved.start(sitters, { record, upTo });
    location.hash = makeRoute(game.rules.id);
  }

  return (
    <form class="stack" onSubmit={inPage(playOn)}>
      <SittersField game={game} seats={seats} sitters={sitters} onChange={setSitters} />
      {current?.isOver === false && <p class="problem">This replaces your game in progress.</p>}
      <Button label="Play on" look="primary" />
    </form>
  );
}
