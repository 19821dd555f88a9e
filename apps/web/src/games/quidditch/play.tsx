import { commentate } from "@games/common/quidditch";
import type { QuidditchTypes } from "@games/quidditch";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PlayProps } from "../../table/web-game";
import { Button } from "../../ui/button";
import { useFallbackFocus } from "../../ui/focus";
import { Log } from "../../ui/log";
import { sleep, useTask } from "../../worker/use-task";
import { Odds } from "./odds";
import { Pitch } from "./pitch";

/** A round's length in milliseconds. */
export const ROUND = 1600;

/** The commentary keeps this many rounds on the page. The replay has them all. */
const ROUNDS_SHOWN = 100;

/** A match in progress, with its commentary. */
export function Play({ table, result }: PlayProps<QuidditchTypes>): VNode {
  const { session, history } = table;
  // A new match starts by itself; one that is taken up again waits.
  const [wantsToRun, setRunning] = useState(history.length === 0);
  const isRunning = wantsToRun && !session.outcome;
  const view = session.view(null);
  const firstButton = useFallbackFocus<HTMLButtonElement>();

  async function playRound(signal: AbortSignal): Promise<void> {
    await sleep(history.length === 0 ? ROUND / 2 : ROUND, signal);
    table.step();
  }
  useTask("The match", (signal) => (isRunning ? playRound(signal) : undefined), [
    isRunning,
    session.revision,
  ]);

  function step(): void {
    setRunning(false);
    table.step();
  }

  function finish(): void {
    while (!session.outcome) table.step();
  }

  const skipped = Math.max(0, history.length - ROUNDS_SHOWN);
  return (
    <>
      <div class="stage stack">
        <Pitch table={table} />
        {!result && (
          <div class="row">
            <Button
              ref={firstButton}
              label={isRunning ? "Pause" : "Play"}
              icon={isRunning ? "pause" : "play"}
              look="primary"
              onClick={() => setRunning(!isRunning)}
            />
            <Button label="Next round" icon="right" onClick={step} />
            <Button label="Finish" icon="last" onClick={finish} />
          </div>
        )}
      </div>
      <div class="panel card">
        {result}
        <Log
          class="commentary"
          label="Commentary"
          length={history.length}
          empty="The teams take to the air."
        >
          {history.slice(skipped).map(({ events }, index) => {
            const round = skipped + index + 1;
            return (
              <li key={round}>
                <span class="caption">Round {round}</span>
                {commentate(events, { ...view, round }).map(({ seat, kind, text }) => (
                  <p
                    key={`${seat}${kind}`}
                    class={`is-${kind} ${seat === 0 ? "is-home" : "is-away"}`}
                  >
                    {text}
                  </p>
                ))}
              </li>
            );
          })}
        </Log>
        <Odds options={table.options} />
      </div>
    </>
  );
}
