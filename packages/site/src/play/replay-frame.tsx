import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pageState } from "../shell/route";
import { Button, StepButtons } from "../ui/button";
import { Slider } from "../ui/fields";
import { useFallbackFocus, useInterval, useWindowEvent } from "../ui/hooks";
import { type FrameProps, GameFrame } from "./game-frame";

/** A step that is shown for this many milliseconds outlasts a reload. */
const KEEP_AFTER = 400;

/** How far a replay has come. */
export interface Playhead {
  readonly step: number;
  readonly total: number;
  readonly isRunning: boolean;
  /** Goes to a step, and stops there unless it is to `run` on. */
  seek(step: number, run?: boolean): void;
}

/** @param pace - How long each step is shown while it runs, in milliseconds. */
export function usePlayhead(total: number, pace: number): Playhead {
  const [step, setStep] = useState(() => Math.min(pageState().step ?? 0, total));
  const [wantsToRun, setRunning] = useState(false);
  const isRunning = wantsToRun && step < total;

  function seek(target: number, run = false): void {
    setRunning(run);
    setStep(Math.max(0, Math.min(target, total)));
  }

  useInterval(() => seek(step + 1, true), isRunning && pace);
  // Browsers limit how often a page may write its history, so a run of steps is written once.
  useLayoutEffect(() => {
    const { hash } = location;
    const keep = (): void => {
      if (location.hash === hash) history.replaceState({ ...history.state, step }, "");
    };
    const timer = setTimeout(keep, KEEP_AFTER);
    addEventListener("beforeunload", keep);
    return () => {
      clearTimeout(timer);
      removeEventListener("beforeunload", keep);
    };
  }, [step]);
  return { step, total, isRunning, seek };
}

interface ReplayProps extends FrameProps {
  playhead: Playhead;
  /** What led to the position that is shown. */
  lastStep: string;
  /** How the game ended, if it did so there. */
  ending: string;
  /** More buttons for the panel. */
  extras?: VNode;
}

/** A replay's heading, slider, buttons and keys, and the step in words, beside a `.stage`. */
export function ReplayFrame(props: ReplayProps): VNode {
  const { playhead, lastStep, ending, extras, children, ...frame } = props;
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
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    const isInField =
      event.target instanceof Element && event.target.closest("input, select, dialog");
    if (target === undefined || isTaken || isInField) return;
    event.preventDefault();
    seek(target);
  });

  const narration = step === 0 ? "The start of the game." : lastStep;
  // While it runs, screen readers could not keep up.
  const news = isRunning ? "" : `Step ${step}. ${narration} ${ending}`;
  return (
    <GameFrame {...frame} news={news}>
      {children}
      <div class="panel card">
        <h2 ref={heading} tabIndex={-1}>
          Replay{" "}
          <span class="hint">
            step {step} of {total}
          </span>
        </h2>
        <Slider label="Step" max={total} value={step} onChange={seek} />
        <div class="transport">
          <StepButtons step={step} total={total} seek={seek}>
            <Button
              label={isRunning ? "Pause" : "Play"}
              icon={isRunning ? "pause" : "play"}
              look="primary"
              onClick={() => seek(step === total ? 0 : step, !isRunning)}
            />
          </StepButtons>
        </div>
        <p class="narration">
          {narration} <strong>{ending}</strong>
        </p>
        {extras}
      </div>
    </GameFrame>
  );
}
