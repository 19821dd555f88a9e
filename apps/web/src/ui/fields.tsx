import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { useRedraw } from "./store";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends FieldProps<Value | undefined> {
  choices: readonly (readonly [value: Value, label: string])[];
  onChange(value: Value): void;
  /** Shown under the choices. */
  children?: ComponentChildren;
}

/** A row of radio buttons. */
export function Choice<Value>(props: ChoiceProps<Value>): VNode {
  const { label, value, choices, onChange, children } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choices">
        {choices.map(([choice, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {children}
    </fieldset>
  );
}

/** A checkbox with a line that explains it. */
export function Toggle(props: FieldProps<boolean> & { about?: string }): VNode {
  const { label, about, value, onChange } = props;
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {about && <small>{about}</small>}
      </span>
    </label>
  );
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  maxLength?: number;
  inputMode?: "numeric";
  /** Keeps the label for screen readers only. */
  bare?: boolean;
}

/** One line of text. */
export function TextField({ label, bare, onChange, ...input }: TextProps): VNode {
  return (
    <label class="field">
      <span class={bare ? "unseen" : undefined}>{label}</span>
      <input
        {...input}
        type="text"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface NumberProps extends FieldProps<number | undefined> {
  placeholder?: string;
  bare?: boolean;
}

/** A whole number, or `undefined` when it is left empty. The ruleset judges its range. */
export function NumberField({ value, onChange, ...field }: NumberProps): VNode {
  const redraw = useRedraw();
  return (
    <TextField
      {...field}
      inputMode="numeric"
      maxLength={9}
      value={String(value ?? "")}
      onChange={(text) => {
        // Separators of thousands are dropped. An edit with anything else in it is undone.
        const digits = text.normalize("NFKC").replace(/[\s,]/g, "");
        if (/^\d*$/.test(digits)) onChange(digits === "" ? undefined : Number(digits));
        redraw();
      }}
    />
  );
}

/** A whole number from 0 to `max`, on a track. */
export function Slider({
  label,
  value,
  max,
  onChange,
}: FieldProps<number> & { max: number }): VNode {
  return (
    <input
      class="slider"
      type="range"
      aria-label={label}
      max={max}
      value={value}
      style={{ "--filled": value / (max || 1) }}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}
