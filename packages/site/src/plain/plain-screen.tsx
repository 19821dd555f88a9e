import type { MatchText } from "@games/client";
import { describeLeavers, list } from "@games/common/wording";
import type { GameTypes } from "@games/core";
import type { Connection, Observation } from "@games/table";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useDraft } from "../storage/drafts";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { Log } from "../ui/log";
import { messageOf } from "../ui/notices";
import "./plain.css";

/** More legal actions than this are found by typing their start. */
const MOST_BUTTONS = 60;
/** The log keeps this many steps on the page. */
const STEPS_SHOWN = 200;

interface PlainProps {
  connection: Connection<GameTypes>;
  /** The position in words, from the game's definition or from a server. */
  text: Pick<MatchText, "drawing" | "log">;
  /** Turns typed text into an action. Without it, the connection takes the text as it is. */
  read?(typed: string): string;
  /** Shown in place of the turn, such as the outcome. */
  result: ComponentChildren;
}

/** Any game at all: its drawing, its log, and its legal actions as buttons. */
export function PlainScreen(props: PlainProps): VNode {
  const { connection, text, result } = props;
  const { observation } = connection;
  const leavers = describeLeavers(observation.left, observation.names);
  return (
    <>
      <div class="stage stack plain">
        <Drawing text={text.drawing} />
        <div class="card stack">
          {leavers && <p class="hint">{leavers}</p>}
          {result ?? (
            <>
              <p class="status" role="status">
                {describeTurn(observation)}
              </p>
              {observation.seat !== null && <Actions {...props} />}
            </>
          )}
        </div>
      </div>
      <div class="panel card">
        <Log class="happenings" label="What happened" length={text.log.length} empty="Nothing yet.">
          {text.log.slice(-STEPS_SHOWN).flat()}
        </Log>
      </div>
    </>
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

function describeTurn({ seat, names, waitingFor, left }: Observation<GameTypes>): string {
  if (seat !== null && waitingFor.includes(seat)) return `${names[seat]}, it is your turn`;
  const leaving = seat !== null && left.includes(seat) ? "You have left. " : "";
  const others = list(waitingFor.map((other) => names[other] ?? ""));
  return leaving + (others ? `Waiting for ${others}…` : "Playing…");
}

function Actions({ connection, read }: PlainProps): VNode {
  const { legalActions } = connection.observation;
  const [typed, setTyped] = useDraft(`action ${connection.observation.seat}`, "", (stored) =>
    stored.text(0, 400),
  );
  const [problem, setProblem] = useState<string>();
  const start = typed.trim().toLowerCase();
  const matching = legalActions.filter((action) => action.toLowerCase().startsWith(start));
  const offered = matching.length > 0 ? matching : legalActions;

  async function act(choose: () => string): Promise<void> {
    try {
      await connection.act(choose());
      type("");
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  function type(text: string): void {
    setTyped(text);
    setProblem(undefined);
  }

  function submit(event: Event): void {
    event.preventDefault();
    act(() => read?.(typed) ?? typed);
  }

  return (
    <>
      <form class="row typed" onSubmit={submit}>
        <TextField
          bare
          label="Your action"
          placeholder="Type an action, or choose one"
          value={typed}
          problem={problem}
          onChange={type}
        />
        <Button label="Play" look="primary" disabled={legalActions.length === 0 || !start} />
      </form>
      <div class="actions">
        {offered.slice(0, MOST_BUTTONS).map((action) => (
          <Button key={action} label={action} onClick={() => act(() => action)} />
        ))}
      </div>
      {offered.length > MOST_BUTTONS && (
        <p class="hint">And {offered.length - MOST_BUTTONS} more: type how yours starts.</p>
      )}
    </>
  );
}
