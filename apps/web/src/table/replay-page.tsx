import type { GameTypes } from "@games/core";
import { type Observation, Playback } from "@games/table";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { parseLink } from "../records/link";
import { makeRoute, replaySeating } from "../shell/route";
import { DraftOwner, useDraft } from "../storage/drafts";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { Message } from "../ui/message";
import { usePromise } from "../ui/use-promise";
import { GameFrame } from "./game-frame";
import { RecordButtons } from "./record-buttons";
import { ReplayControls, replayNews, usePlayhead } from "./replay-controls";
import type { SavedGame } from "./saved-game";
import { TakeOver } from "./take-over";
import type { WebGame } from "./web-game";
import { describeEnding, describeLastStep } from "./words";

interface PageProps<T extends GameTypes> {
  game: WebGame<T>;
  saved: SavedGame<T>;
}

/** The game in a link, step by step. Watching leaves the saved game as it is. */
export function ReplayPage<T extends GameTypes>(props: PageProps<T> & { link: string }): VNode {
  const { game, saved, link } = props;
  const { value, error } = usePromise(
    async () => new Playback(game, await parseLink(link), { names: replaySeating()?.names }),
  );
  if (error) return <Message title="This link cannot be opened" text={error.message} />;
  return value ? (
    // A link ends in its checksum.
    <DraftOwner value={`replay ${link.slice(-16)}`}>
      <Replay game={game} saved={saved} playback={value} />
    </DraftOwner>
  ) : (
    <p class="loading">Loading…</p>
  );
}

function Replay<T extends GameTypes>(props: PageProps<T> & { playback: Playback<T> }): VNode {
  const { game, saved, playback } = props;
  const { record, length: total } = playback;
  function observeAt(step: number): Observation<T> {
    playback.seek(step);
    return playback.observe(null);
  }
  const last = useMemo(() => observeAt(total), [playback]);
  const playhead = usePlayhead(total, game.pace);
  const { step } = playhead;
  const observation = useMemo(() => observeAt(step), [playback, step]);
  const [isTakingOver, setTakingOver] = useState(false);
  const [isFlipped, setFlipped] = useDraft(
    "flip",
    (stored) => stored.boolean(),
    () => replaySeating()?.seat === 1,
  );

  const words = {
    lastStep: describeLastStep(game, observation),
    ending: describeEnding(game, observation),
  };
  const news = replayNews(playhead, words);
  const menu = (
    <>
      <a class="button is-tool" href={makeRoute(game.rules.id)}>
        <Icon name={saved.current ? "undo" : "plus"} />
        {saved.current ? "Your game" : "New game"}
      </a>
      <RecordButtons game={game} record={() => record} isOver={last.outcome !== null} />
    </>
  );
  return (
    <GameFrame game={game} options={record.options} menu={menu} news={news}>
      <div class="stage">
        <game.Position observation={observation} last={last.view} isFlipped={isFlipped} />
      </div>
      <div class="panel card">
        <ReplayControls playhead={playhead} words={words} />
        <div class="row">
          <Button
            label="Play on from here"
            disabled={observation.outcome !== null}
            onClick={() => {
              playhead.seek(step);
              setTakingOver(true);
            }}
          />
          {game.canFlip && (
            <Button label="Flip" icon="flip" onClick={() => setFlipped(!isFlipped)} />
          )}
        </div>
      </div>
      {isTakingOver && (
        <Dialog title={`Play on from step ${step}`} onClose={() => setTakingOver(false)}>
          <TakeOver game={game} saved={saved} start={{ record, upTo: step }} />
        </Dialog>
      )}
    </GameFrame>
  );
}
