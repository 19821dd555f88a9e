import {
  type Control,
  controlsOf,
  type MoveChoices,
  type Picks,
  without,
} from "@games/common/choices";
import { capitalize } from "@games/common/wording";
import type { Item } from "@games/core";
import { describeArgument, writeAction } from "@games/core/internal";
import type { VNode } from "preact";
import { wordsOf } from "../setup/entries";
import { Button } from "../ui/button";
import { inPage, TextField } from "../ui/fields";
import { useFallbackFocus } from "../ui/hooks";

/** More items than this are typed as a move. */
const MOST_ITEMS = 400;

interface MoveProps {
  choices: MoveChoices;
  picks: Picks;
  onChange(picks: Picks): void;
  onPlay(action: string): void;
}

/** One move's controls. A move with only one thing to pick is played by picking it. */
export function MoveForm({ choices, picks, onChange, onPlay }: MoveProps): VNode {
  const { move, ways } = choices;
  const controls = controlsOf(choices, picks);
  const form = useFallbackFocus<HTMLFormElement>();
  const [first] = controls;
  const isInstant = controls.length === 1 && first?.items && first.type !== "someOf";
  const isReady = ways.length > 0 && controls.every(({ value }) => value !== undefined);

  function submit(): void {
    const values = controls.map(({ name, value }) => [name, value]);
    if (isReady) onPlay(writeAction(move, Object.fromEntries(values)));
  }

  return (
    <form
      ref={form}
      tabIndex={-1}
      class={first && "stack"}
      aria-label={wordsOf(move)}
      onSubmit={inPage(submit)}
    >
      {controls.map((control) => {
        const { name } = control;
        const label = name === move ? wordsOf(move) : `${wordsOf(move)}: ${name}`;
        const pick = (items: readonly Item[]): void =>
          isInstant
            ? onPlay(writeAction(move, { [name]: items[0] as Item }))
            : onChange({ ...picks, [name]: items });
        const Field = control.items ? Items : Typed;
        return <Field key={name} {...{ label, control, pick }} isToggle={!isInstant} />;
      })}
      {!isInstant && (
        <Button label={wordsOf(move)} look={first ? "primary" : "plain"} disabled={!isReady} />
      )}
    </form>
  );
}

interface ControlProps {
  label: string;
  control: Control;
  isToggle: boolean;
  pick(items: readonly Item[]): void;
}

function Items({ label, control, isToggle, pick }: ControlProps): VNode {
  const { type, items = [], picked, open, mayHave } = control;
  const hints = open.flatMap((argument) => {
    if (argument.type !== "someOf") return (argument.type === "oneOf" && argument.hint) || [];
    return `Pick ${[...new Set([argument.min, argument.max])].join(" to ")}`;
  });
  const copies = (all: readonly Item[], item: Item): number =>
    all.filter((each) => each === item).length;
  return (
    <fieldset class="field">
      <legend>
        {label} <span class="hint">{[...new Set(hints)].join(" · ")}</span>
      </legend>
      <div class="actions">
        {items.slice(0, MOST_ITEMS).map((item, at) => {
          const copy = copies(items.slice(0, at), item);
          const isPicked = copy < copies(picked, item);
          const added = type === "someOf" ? [...picked, item] : [item];
          return (
            <Button
              key={JSON.stringify([item, copy])}
              label={item === true ? "yes" : item === false ? "no" : `${item}`}
              pressed={isToggle ? isPicked : undefined}
              disabled={!isPicked && !mayHave(added)}
              onClick={() => pick(isPicked && isToggle ? without(picked, [item]) : added)}
            />
          );
        })}
      </div>
      {items.length > MOST_ITEMS && (
        <p class="hint">And {items.length - MOST_ITEMS} more: type the move for those.</p>
      )}
    </fieldset>
  );
}

function Typed({ label, control: { open, picked }, pick }: ControlProps): VNode {
  const hasNoSign = open.every((argument) => argument.type === "integer" && argument.min >= 0);
  return (
    <TextField
      label={label}
      placeholder={capitalize([...new Set(open.map(describeArgument))].join(", or "))}
      inputMode={hasNoSign ? "numeric" : undefined}
      // The rules refuse a text that is too long, where the field would cut it without a word.
      maxLength={4000}
      value={`${picked[0] ?? ""}`}
      onChange={(text) => pick([text])}
    />
  );
}
