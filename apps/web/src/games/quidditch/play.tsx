import { optionsOf } from "@games/boards/internal";
import { quidditchBoard } from "@games/boards/quidditch";
import type { QuidditchTypes } from "@games/quidditch";
import {
  Button,
  type PositionProps,
  type ScreenProps,
  useBoard,
  useFallbackFocus,
} from "@games/site/internal";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Odds } from "./odds";

/** A match in progress, with its commentary. */
export function Play({ sitting, page, result }: ScreenProps<QuidditchTypes>): VNode {
  const { shared, controls } = sitting;
  const { view, isPaused } = shared.observation;
  const options = useMemo(() => optionsOf(view), [shared]);
  const commentary = useRef<HTMLDivElement>(null);
  const board = useBoard(quidditchBoard, shared, () => ({
    parts: { commentary: commentary.current, news: null },
  }));
  const firstButton = useFallbackFocus<HTMLButtonElement>();

  function playRound(): void {
    controls?.pause();
    controls?.advance();
  }

  return (
    <>
      <div class="stage stack">
        <div ref={board} class="quidditch" />
        {controls && !result && (
          <div class="row">
            <Button
              ref={firstButton}
              label={isPaused ? "Play" : "Pause"}
              icon={isPaused ? "play" : "pause"}
              look="primary"
              onClick={() => (isPaused ? controls.resume() : controls.pause())}
            />
            <Button label="Next round" icon="right" onClick={playRound} />
            <Button label="Finish" icon="last" onClick={() => page?.finish()} />
          </div>
        )}
      </div>
      <div class="panel card">
        {result}
        <div ref={commentary} class="commentary-place" />
        <Odds options={options} />
      </div>
    </>
  );
}

/** The pitch alone, for a replay. */
export function Position({ connection }: PositionProps<QuidditchTypes>): VNode {
  const parts = { commentary: null, news: null };
  return <div ref={useBoard(quidditchBoard, connection, () => ({ parts }))} class="quidditch" />;
}
