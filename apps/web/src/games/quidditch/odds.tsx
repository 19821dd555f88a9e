import { type MatchOdds, type QuidditchOptions, quidditchGame } from "@games/quidditch";
import { Button, useTask, WorkerClient } from "@games/site/internal";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { USUAL } from "./line-up";

const worker = new WorkerClient<QuidditchOptions, MatchOdds>(
  () => new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" }),
);

/** Lets a dragged slider settle, so that the worker is not stopped and started at every step. */
const settle = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 60));

/**
 * The exact odds of a match. While they are worked out, the last ones stay on show, dimmed.
 * A form with a wrong field has no `options`, and so no odds.
 */
export function Odds({ options }: { options: QuidditchOptions | undefined }): VNode {
  const shown = useRef<MatchOdds | undefined>(undefined);
  const { result, isBusy, hasFailed, retry } = useTask(
    "The odds",
    options && ((signal) => settle().then(() => worker.ask(options, signal))),
    [options],
  );
  shown.current = isBusy ? shown.current : result;
  const odds = shown.current;
  const [home, away] = quidditchGame.seatNames(options ?? USUAL);
  const parts = [
    ["home", home],
    ["draw", "Draw"],
    ["away", away],
  ] as const;
  return (
    <section class="odds field" aria-label="Exact odds" aria-busy={isBusy}>
      <span>Exact odds at the start</span>
      <div class="odds-bar">
        {parts.map(([key]) => (
          <i key={key} class={`is-${key}`} style={{ flexGrow: odds?.[key] }} />
        ))}
      </div>
      <dl>
        {parts.map(([key, name]) => (
          <div key={key}>
            <dt class="clipped">{name}</dt>
            <dd>{odds ? `${(odds[key] * 100).toFixed(2)}%` : "…"}</dd>
          </div>
        ))}
      </dl>
      {hasFailed ? (
        <Button label="Try the odds again" onClick={retry} />
      ) : (
        <p class="hint">
          {options
            ? `A match lasts ${odds?.meanRounds.toFixed(2) ?? "…"} rounds on average.`
            : "There are no odds while a field is wrong."}
        </p>
      )}
    </section>
  );
}
