import { commentate, type QuidditchTypes, quidditchGame } from "@games/quidditch";
import type { ScreenProps } from "@games/site/internal";
import { Button, Log, useFallbackFocus } from "@games/site/internal";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { optionsOf } from "./line-up";
import { Odds } from "./odds";
import { Pitch } from "./pitch";

/** The commentary keeps this many rounds on the page. The replay has them all. */
const ROUNDS_SHOWN = 100;

/** A match in progress, with its commentary. */
export function Play({ sitting, page, result }: ScreenProps<QuidditchTypes>): VNode {
  const { shared, controls } = sitting;
  const { observation } = shared;
  const { view, step, log, isPaused } = observation;
  const options = useMemo(() => optionsOf(view), [shared]);
  // Online, the seats go by their players' names.
  const names = quidditchGame.seatNames(options);
  const firstButton = useFallbackFocus<HTMLButtonElement>();

  function playRound(): void {
    controls?.pause();
    controls?.advance();
  }

  // A round in which nothing comes off has no entry in the log, and yet a commentary.
  const heard = new Map(log.slice(-ROUNDS_SHOWN).map((entry) => [entry.step, entry.events]));
  const shown = Math.min(step, ROUNDS_SHOWN);
  const rounds = Array.from({ length: shown }, (_, index) => step - shown + index + 1);
  return (
    <>
      <div class="stage stack">
        <Pitch observation={observation} />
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
        <Log class="commentary" label="Commentary" length={step} empty="The teams take to the air.">
          {rounds.map((round) => (
            <li key={round}>
              <span class="caption">Round {round}</span>
              {commentate(heard.get(round) ?? [], { names, step: round }).map(
                ({ seat, kind, text }) => (
                  <p
                    key={`${seat}${kind}`}
                    class={`is-${kind} ${seat === 0 ? "is-home" : "is-away"}`}
                  >
                    {text}
                  </p>
                ),
              )}
            </li>
          ))}
        </Log>
        <Odds options={options} />
      </div>
    </>
  );
}
