import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Slider } from "../ui/fields";
import { isKeyTaken, useFallbackFocus, useWindowEvent } from "../ui/focus";
import { sleep, useTask } from "../worker/use-task";

/** How far a replay has come. */
export interface Playhead {
  readonly step: number;
  readonly total: number;
  readonly isRunning: boolean;
  /** Goes to a step, and stops there unless it is to `run` on. */
  seek(step: number, run?: boolean): void;
}

/** What led to the position that is shown, and how the game ended if it did so there. */
interface StepWords {
  readonly lastStep: string;
  readonly ending: string;
}

/** @param pace - How long each step is shown while it runs, in milliseconds. */
export function usePlayhead(total: number, pace: number): Playhead {
  const [step, setStep] = useState(0);
  const [wantsToRun, setRunning] = useState(false);
  const isRunning = wantsToRun && step < total;

  function seek(target: number, run = false): void {
    setRunning(run);
    setStep(Math.max(0, Math.min(target, total)));
  }

  const advance = async (signal: AbortSignal): Promise<void> => {
    await sleep(pace, signal);
    seek(step + 1, true);
  };
  useTask("The replay", isRunning && advance, [step]);
  return { step, total, isRunning, seek };
}

/** What screen readers are told of a step. While it runs, they could not keep up. */
export function replayNews({ step, isRunning }: Playhead, words: StepWords): string {
  return isRunning ? "" : `Step ${step}. ${narrate(step, words)} ${words.ending}`;
}

function narrate(step: number, { lastStep }: StepWords): string {
  return step === 0 ? "The start of the game." : lastStep;
}

/** A replay's heading, slider, buttons and keys, and the step in words. */
export function ReplayControls({
  playhead,
  words,
}: {
  playhead: Playhead;
  words: StepWords;
}): VNode {
  const { step, total, isRunning, seek } = playhead;
  const heading = useFallbackFocus<HTMLHeadingElement>();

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

  const [isFirst, isLast] = [step === 0, step === total];
  return (
    <>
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
        {narrate(step, words)} <strong>{words.ending}</strong>
      </p>
    </>
  );
}
