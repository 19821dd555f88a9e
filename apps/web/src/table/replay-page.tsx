import type { GameTypes } from "@games/core";
import { type Observation, Playback } from "@games/table";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { parseLink } from "../records/link";
import { makeRoute, replaySeating } from "../shell/route";
import { DraftOwner, useDraft } from "../storage/drafts";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Slider } from "../ui/fields";
import { isKeyTaken, useFallbackFocus, useWindowEvent } from "../ui/focus";
import { Icon } from "../ui/icon";
import { Message } from "../ui/message";
import { usePromise } from "../ui/use-promise";
import { sleep, useTask } from "../worker/use-task";
import { GameFrame } from "./game-frame";
import { RecordButtons } from "./record-buttons";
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
  const [observation, setObservation] = useState(() => observeAt(0));
  const [wantsToRun, setRunning] = useState(false);
  const [isTakingOver, setTakingOver] = useState(false);
  const [isFlipped, setFlipped] = useDraft(
    "flip",
    (stored) => stored.boolean(),
    () => replaySeating()?.seat === 1,
  );
  const heading = useFallbackFocus<HTMLHeadingElement>();

  const { step, outcome } = observation;
  const isRunning = wantsToRun && step < total;

  function seek(target: number, run = false): void {
    setRunning(run);
    setObservation(observeAt(target));
  }

  const advance = async (signal: AbortSignal): Promise<void> => {
    await sleep(game.pace, signal);
    seek(step + 1, true);
  };
  useTask("The replay", isRunning && advance, [step]);

  useWindowEvent("keydown", (event) => {
    const targets: Record<string, number> = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      Home: 0,
      End: total,
    };
    const target = targets[event.key];
    if (target === undefined || event.defaultPrevented || isKeyTaken(event)) return;
    event.preventDefault();
    seek(target);
  });

  const ending = describeEnding(game, observation);
  const narration = step === 0 ? "The start of the game." : describeLastStep(game, observation);
  const news = isRunning ? "" : `Step ${step}. ${narration} ${ending}`;
  const [isFirst, isLast] = [step === 0, step === total];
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
        <h2 ref={heading} tabIndex={-1}>
          Replay{" "}
          <span class="hint">
            step {step} of {total}
          </span>
        </h2>
        <Slider label="Step" max={total} value={step} onChange={seek} />
        <div class="transport">
          <Button
            label="First step"
            icon="first"
            look="icon"
            disabled={isFirst}
            onClick={() => seek(0)}
          />
          <Button
            label="Previous step"
            icon="left"
            look="icon"
            disabled={isFirst}
            onClick={() => seek(step - 1)}
          />
          <Button
            label={isRunning ? "Pause" : "Play"}
            icon={isRunning ? "pause" : "play"}
            look="primary"
            onClick={() => seek(isLast ? 0 : step, !isRunning)}
          />
          <Button
            label="Next step"
            icon="right"
            look="icon"
            disabled={isLast}
            onClick={() => seek(step + 1)}
          />
          <Button
            label="Last step"
            icon="last"
            look="icon"
            disabled={isLast}
            onClick={() => seek(total)}
          />
        </div>
        <p class="narration">
          {narration} <strong>{ending}</strong>
        </p>
        <div class="row">
          <Button
            label="Play on from here"
            disabled={outcome !== null}
            onClick={() => {
              setRunning(false);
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
