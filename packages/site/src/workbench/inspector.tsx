import { type GameTypes, type Ruleset, replay } from "@games/core";
import { describeLogEntry } from "@games/table";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { STEPS_SHOWN } from "../plain/screen";
import { Choice } from "../ui/fields";
import { Log } from "../ui/log";
import type { Bench } from "./bench";
import type { Kept } from "./kept";

const TABS = ["State", "View", "Prompts", "Log"];
/** JSON shorter than this stays on one line. */
const SHORT = 110;

interface InspectorProps {
  bench: Bench;
  kept: Kept;
  show(change: Partial<Kept>): void;
}

/** The whole state, and what any one seat is told of it. */
export function Inspector({ bench, kept, show }: InspectorProps): VNode {
  const { connections, game } = bench;
  const { tab } = kept;
  const inspected = Math.min(kept.inspected, connections.length - 1);
  const { observation } = connections[inspected] as Bench["connections"][number];
  const { view, prompts, legalActions, log, names, step } = observation;
  const state = useMemo(() => tab === "State" && stateOf(bench), [bench, step, tab]);
  const data = { State: state, View: view, Prompts: prompts.length > 0 ? prompts : legalActions };
  return (
    <section class="bench-inspector card" aria-label="Inspector">
      <Choice bare label="Show" choices={TABS} value={tab} onChange={(tab) => show({ tab })} />
      {tab !== "State" && (
        <select
          aria-label="As seen by"
          value={inspected}
          onChange={(event) => show({ inspected: Number(event.currentTarget.value) })}
        >
          {[...names, "A spectator"].map((name, seat) => (
            <option key={seat} value={seat}>
              {name}
            </option>
          ))}
        </select>
      )}
      {tab === "Log" ? (
        <Log label="What this seat heard" length={log.length} empty="Nothing yet.">
          {log.slice(-STEPS_SHOWN).map((entry) => (
            <li key={entry.step}>
              <b>{entry.step}</b> {describeLogEntry(game, entry, observation).join(" ")}
              <small>{entry.events.map(inline).join(" ")}</small>
            </li>
          ))}
        </Log>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="bench-data" tabIndex={0}>
          <Data value={data[tab as keyof typeof data]} />
        </div>
      )}
    </section>
  );
}

/** No table gives out its engine, so the game is played again on one that is in sight. */
function stateOf({ game: { rules }, host }: Bench): unknown {
  let engine: object = {};
  const create: Ruleset<GameTypes>["create"] = (...given) => (engine = rules.create(...given));
  replay(Object.create(rules, { create: { value: create } }), host.record());
  if ("state" in engine) return engine.state;
  return Object.keys(engine).length > 0 ? engine : "This engine keeps its state private.";
}

const inline = (value: unknown): string =>
  JSON.stringify(value, null, 1)
    ?.replace(/([[{])\n *|\n *([\]}])/g, "$1$2")
    .replace(/\n */g, " ");

/** JSON as an outline, in which whatever is long can be folded. */
function Data({ value }: { value: unknown }): VNode {
  const parts = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (parts.length === 0) return <span>{inline(value)}</span>;
  const isFlat = (part: unknown): boolean =>
    Array.isArray(part) && part.every((item) => typeof item !== "object");
  return (
    <ul>
      {parts.map(([name, part]) => (
        <li key={name}>
          {typeof part !== "object" || isFlat(part) || inline(part).length < SHORT ? (
            <>
              <b>{name}</b> <span>{inline(part)}</span>
            </>
          ) : (
            <details open>
              <summary>{name}</summary>
              <Data value={part} />
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}
