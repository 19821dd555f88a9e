import type { GameTypes } from "@games/core";
import { type Observation, Playback } from "@games/table";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { parseLink } from "../records/link";
import { makeRoute, replayViewpoint } from "../shell/route";
import { DraftOwner, useDraft } from "../storage/drafts";
import { Button, LinkButton } from "../ui/button";
import { DialogButton } from "../ui/dialog";
import { Loaded } from "../ui/loaded";
import { RecordButtons } from "./record-buttons";
import { ReplayFrame, usePlayhead } from "./replay-frame";
import type { SavedGame } from "./saved-game";
import { TakeOver } from "./take-over";
import { describeEnding, describeLastStep } from "./words";

/** The game in a link, step by step. Watching leaves the saved game as it is. */
export function ReplayPage({ saved, link }: { saved: SavedGame; link: string }): VNode {
  const load = async (): Promise<Playback<GameTypes>> =>
    new Playback(saved.game, await parseLink(link), { names: replayViewpoint()?.names });
  return (
    // A link ends in its checksum.
    <DraftOwner value={`replay ${link.slice(-16)}`}>
      <Loaded failure="This link cannot be opened" load={load}>
        {(playback) => <Replay saved={saved} playback={playback} />}
      </Loaded>
    </DraftOwner>
  );
}

function Replay({ saved, playback }: { saved: SavedGame; playback: Playback<GameTypes> }): VNode {
  const { game, value: current } = saved;
  const { record, length: total } = playback;
  function observeAt(step: number): Observation<GameTypes> {
    playback.seek(step);
    return playback.observe(null);
  }
  const last = useMemo(() => observeAt(total), [playback]);
  const playhead = usePlayhead(total, game.pace);
  const { step } = playhead;
  const observation = useMemo(() => observeAt(step), [playback, step]);
  const connection = useMemo(() => playback.connect(replayViewpoint()?.seat ?? null), [playback]);
  const [isFlipped, setFlipped] = useDraft("flip", replayViewpoint()?.seat === 1, (stored) =>
    stored.boolean(),
  );

  const [label, icon] = current
    ? (["Your game", "undo"] as const)
    : (["New game", "plus"] as const);
  const menu = (
    <>
      <LinkButton label={label} icon={icon} look="tool" to={makeRoute(game.rules.id)} />
      <RecordButtons
        record={() => record}
        isSecret={!last.outcome && game.hasSecrets?.(record.options)}
      />
    </>
  );
  const extras = (
    <div class="row">
      <DialogButton
        label="Play on from here"
        title={`Play on from step ${step}`}
        disabled={observation.outcome !== null}
        onClick={() => playhead.seek(step)}
      >
        {() => <TakeOver saved={saved} start={{ record, upTo: step }} options={record.options} />}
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
        <game.Position
          connection={connection}
          observation={observation}
          last={last.view}
          isFlipped={isFlipped}
        />
      </div>
    </ReplayFrame>
  );
}
