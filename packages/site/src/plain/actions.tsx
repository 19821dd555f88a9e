import { movesOf, type Picks } from "@games/common/choices";
import type { GameTypes, InputReader, Item } from "@games/core";
import type { Connection } from "@games/table";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readEach, useDraft } from "../storage/drafts";
import { Button } from "../ui/button";
import { inPage, TextField } from "../ui/fields";
import { useInterval } from "../ui/hooks";
import { messageOf } from "../ui/notices";
import { MoveForm } from "./move-form";

/** More legal actions than this are found by typing their start. */
const MOST_BUTTONS = 60;
const LONGEST_TYPED = 4000;
/** Once the game has moved on, a refusal goes, but not within this many milliseconds. */
const READING_TIME = 5000;

/** What a seat acts through. */
export interface ActionsProps {
  connection: Connection<GameTypes>;
  /** Turns typed text into an action. Without it, the connection takes the text as it is. */
  read?(typed: string): string;
}

/** A seat's moves as controls, or else its actions as buttons, over a line to type either. */
export function Actions({ connection, read }: ActionsProps): VNode {
  const { observation } = connection;
  const { seat, step, legalActions } = observation;
  const [typed, setTyped] = useDraft(`action ${seat}`, "", (text) => text.text(0, LONGEST_TYPED));
  const [picks, setPicks] = useDraft(`picks ${seat}`, {}, readPicks);
  const [refusal, setRefusal] = useState<{ text: string; step: number }>();
  useInterval(() => refusal?.step === step || setRefusal(undefined), !!refusal && READING_TIME);
  const moves = useMemo(() => movesOf(observation), [observation]);
  const start = typed.trim().toLowerCase();
  const matching = legalActions.filter((action) => action.toLowerCase().startsWith(start));
  const offered = moves.length > 0 ? [] : matching.length > 0 ? matching : legalActions;

  async function act(choose: () => string): Promise<void> {
    setRefusal(undefined);
    try {
      await connection.act(choose());
      if (typed) setTyped("");
      if (Object.keys(picks).length > 0) setPicks({});
    } catch (error) {
      setRefusal({ text: messageOf(error), step });
    }
  }

  const submit = inPage(() => start && act(() => read?.(typed) ?? typed));
  return (
    <>
      <div class="move-forms">
        {moves.map((choices) => (
          <MoveForm
            key={choices.key}
            choices={choices}
            picks={(Object.hasOwn(picks, choices.key) && picks[choices.key]) || {}}
            onChange={(own) => setPicks({ ...picks, [choices.key]: own })}
            onPlay={(action) => act(() => action)}
          />
        ))}
      </div>
      <div class="actions">
        {offered.slice(0, MOST_BUTTONS).map((action) => (
          <Button key={action} label={action} onClick={() => act(() => action)} />
        ))}
      </div>
      {offered.length > MOST_BUTTONS && (
        <p class="hint">And {offered.length - MOST_BUTTONS} more: type how yours starts.</p>
      )}
      {refusal && (
        <p class="problem" role="alert" ref={showWhole}>
          {refusal.text}
        </p>
      )}
      <form class="row typed" onSubmit={submit}>
        <TextField
          bare
          label="Your action"
          placeholder="Or type a move"
          maxLength={LONGEST_TYPED}
          value={typed}
          onChange={setTyped}
        />
        <Button label="Send" disabled={!start} />
      </form>
    </>
  );
}

const showWhole = (element: Element | null): void => element?.scrollIntoView({ block: "nearest" });

/** Checks only their shape, as the controls drop an item that is not on offer. */
function readPicks(stored: InputReader): Record<string, Picks> {
  return readEach(stored, (move) =>
    readEach(move, (items) => items.list(0, 1000).map(({ value }) => value as Item)),
  );
}
