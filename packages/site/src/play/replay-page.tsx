import type { GameTypes } from "@games/core";
import { type Observation, Playback } from "@games/table";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { parseLink } from "../records/link";
import { makeRoute, OWN_REPLAY, replayViewpoint } from "../shell/route";
import { DraftOwner, useDraft } from "../storage/drafts";
import { Button } from "../ui/button";
import { DialogButton } from "../ui/dialog";
import { Loaded } from "../ui/loaded";
import type { PageHost } from "./page-host";
import { OwnRecordButtons, RecordButtons } from "./record-buttons";
import { ReplayFrame, usePlayhead } from "./replay-frame";
import type { SavedGame } from "./saved-game";
import { TakeOver } from "./take-over";
import { hasSecrets } from "./web-game";
import { describeEnding, describeLastStep } from "./words";

/** The game in a link, step by step. Watching leaves the saved game as it is. */
export function ReplayPage({ saved, link }: { saved: SavedGame; link: string }): VNode {
  const own = link === OWN_REPLAY ? saved.value : undefined;
  async function load(): Promise<Playback<GameTypes>> {
    if (link === OWN_REPLAY && !own) throw new Error("This browser has no saved game to replay.");
    const record = own?.record() ?? (await parseLink(link));
    return new Playback(saved.game, record, { names: replayViewpoint()?.names });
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
  const connection = useMemo(() => playback.connect(replayViewpoint()?.seat ?? null), [playback]);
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
  const [isFlipped, setFlipped] = useDraft("flip", replayViewpoint()?.seat === 1, (stored) =>
    stored.boolean(),
  );

  const [label, icon] = current
    ? (["Your game", "undo"] as const)
    : (["New game", "plus"] as const);
  const menu = (
    <>
      <Button label={label} icon={icon} look="tool" to={makeRoute(game.rules.id)} />
      {own ? (
        <OwnRecordButtons host={own} />
      ) : (
        <RecordButtons
          record={() => record}
          isSecret={!last.outcome && hasSecrets(game, record.options)}
        />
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
