import type { MatchText } from "@games/client";
import type { ComponentChildren, VNode } from "preact";
import { Log } from "../ui/log";
import { Actions, type ActionsProps } from "./actions";
import { Turn } from "./turn";
import "./plain.css";

/** The log keeps this many steps on the page. */
const STEPS_SHOWN = 200;

interface PlainProps extends ActionsProps {
  /** The position in words, from the game's definition or from a server. */
  text: Pick<MatchText, "drawing" | "log">;
  /** Shown in place of the turn, such as the outcome. */
  result: ComponentChildren;
}

/** Any game at all: its drawing, its log, and controls for its moves. */
export function PlainScreen({ connection, text, read, result }: PlainProps): VNode {
  return (
    <>
      <div class="stage stack plain">
        <Drawing text={text.drawing} />
        <div class="card stack">
          <Turn connection={connection} result={result}>
            <Actions key={connection.observation.seat} connection={connection} read={read} />
          </Turn>
        </div>
      </div>
      <div class="panel card">
        <Happenings log={text.log} />
      </div>
    </>
  );
}

/** The lines of the latest steps. */
export function Happenings({ log }: Pick<MatchText, "log">): VNode {
  return (
    <Log class="happenings" label="What happened" length={log.length} empty="Nothing yet.">
      {log.slice(-STEPS_SHOWN).flat()}
    </Log>
  );
}

/** A plain-text drawing, which scrolls if it is too large. */
export function Drawing({ text }: { text: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="drawing card" aria-label="Position" tabIndex={0}>
      <pre>{text}</pre>
    </section>
  );
}
