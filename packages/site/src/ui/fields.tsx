import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button";

interface FieldProps<Value> {
  label: string;
  /** Keeps the label of a `Choice` or a `TextField` for screen readers only. */
  bare?: boolean;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends FieldProps<NoInfer<Value> | undefined> {
  choices: readonly Value[];
  /** What to call a choice. By default, it is its own name. */
  nameOf?(choice: NoInfer<Value>): string;
  onChange(value: NoInfer<Value>): void;
  /** Shown under the choices: a line that explains the chosen one, or more. */
  about?: string | VNode;
}

/** A row of radio buttons. */
export function Choice<Value>(props: ChoiceProps<Value>): VNode {
  const { label, value, choices, nameOf = String, onChange, about, bare } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={bare ? "unseen" : undefined}>{label}</legend>
      <div class="choices">
        {choices.map((choice) => (
          <label key={nameOf(choice)}>
            <input
              type="radio"
              name={name}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            <span>{nameOf(choice)}</span>
          </label>
        ))}
      </div>
      {typeof about === "string" ? <p class="hint">{about}</p> : about}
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
  /** What is wrong with the text. It marks the field, and shows under the field's row. */
  problem?: string;
}

/** One line of text, which stays exactly as it is typed. */
export function TextField({ label, bare, problem, onChange, ...input }: TextProps): VNode {
  const message = useId();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement !== field.current) return;
    document.getElementById(message)?.scrollIntoView({ block: "nearest" });
  }, [problem]);
  return (
    <>
      <label class="field">
        <span class={bare ? "unseen" : undefined}>{label}</span>
        <input
          ref={field}
          maxLength={400}
          {...input}
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={problem ? true : undefined}
          aria-describedby={problem && message}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {problem && (
        <p id={message} class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

/** Fields that most players need not see. It `opens` by itself, but only the player closes it. */
export function Fold(props: { label: string; opens: boolean; children: ComponentChildren }): VNode {
  const { label, opens, children } = props;
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (opens && details.current) details.current.open = true;
  }, [opens]);
  return (
    <details ref={details}>
      <summary>{label}</summary>
      {children}
    </details>
  );
}

/** A whole number from 0 to `max`, on a track. */
export function Slider(props: FieldProps<number> & { max: number }): VNode {
  const { label, value, max, onChange } = props;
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

/** A link, and a button that copies it. */
export function CopyField({ link }: { link: string }): VNode {
  const [news, setNews] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setNews("Copied.");
    } catch {
      setNews("This browser does not let the page copy. Select the link and copy it yourself.");
    }
  }

  return (
    <>
      <label class="field">
        <span>Link</span>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button label="Copy the link" look="primary" onClick={copy} />
      <p class="hint" role="status">
        {news}
      </p>
    </>
  );
}

/** A form's `onSubmit` that does its work in the page, and loads no other. */
export function inPage(submit: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    submit();
  };
}
