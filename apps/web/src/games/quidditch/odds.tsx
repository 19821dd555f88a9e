import { isGameError } from "@games/core";
import {
  type MatchOdds,
  type QuidditchOptions,
  type QuidditchSetup,
  quidditchRules,
} from "@games/quidditch";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Thinker } from "../../worker/thinker";
import { sleep, useTask } from "../../worker/use-task";
import type { OddsJobs } from "./odds.worker";

const thinker = new Thinker<OddsJobs>(
  () => new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" }),
);

/** Lets a dragged slider settle, so that the worker is not stopped and started at every step. */
const SETTLE = 60;

/** The exact odds of a match. While they are worked out, the last ones stay on show. */
export function Odds({ setup }: { setup: QuidditchSetup }): VNode {
  const shown = useRef<{ options: QuidditchOptions; odds: MatchOdds } | undefined>(undefined);
  const fresh = useTask(
    "The odds",
    async (signal) => {
      const options = validOptions(setup);
      await sleep(SETTLE, signal);
      return options && { options, odds: await thinker.ask("odds", options, signal) };
    },
    [setup],
  );
  shown.current = fresh ?? shown.current;
  const { options, odds } = shown.current ?? {};
  const parts = [
    ["home", options?.home.name ?? "Home"],
    ["draw", "Draw"],
    ["away", options?.away.name ?? "Away"],
  ] as const;
  return (
    <section class="odds field" aria-label="Exact odds" aria-busy={!fresh}>
      <span>Exact odds at the start</span>
      <div class="odds-bar">
        {parts.map(([key]) => (
          <i key={key} class={`is-${key}`} style={{ flexGrow: odds?.[key] }} />
        ))}
      </div>
      <dl>
        {parts.map(([key, name]) => (
          <div key={key}>
            <dt>{name}</dt>
            <dd>{odds ? `${(odds[key] * 100).toFixed(2)}%` : "…"}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">A match lasts {odds?.meanRounds.toFixed(2) ?? "…"} rounds on average.</p>
    </section>
  );
}

/** The form says what is wrong with a setup, so here it only has no odds. */
function validOptions(setup: QuidditchSetup): QuidditchOptions | undefined {
  try {
    return quidditchRules.parseOptions(setup);
  } catch (error) {
    if (isGameError(error)) return undefined;
    throw error;
  }
}
