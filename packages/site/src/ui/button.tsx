import type { ComponentChildren, Ref, VNode } from "preact";
import { Icon, type IconName } from "./icon";

/** How a button looks, and what it does. */
export interface ButtonProps {
  label: string;
  icon?: IconName;
  /** `icon` shows no label; `tool` shows it small, under the icon. */
  look?: "plain" | "primary" | "icon" | "tool";
  /** Without it, the button submits its form. */
  onClick?(): void;
  /** Makes it a link to another page. */
  to?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** Its work is under way: a spinner takes the icon's place. */
  busy?: boolean;
  ref?: Ref<HTMLButtonElement>;
}

/** The site's one button. A disabled one keeps the focus, so the keyboard never loses its place. */
export function Button(props: ButtonProps): VNode {
  const { label, icon, look = "plain", onClick, to, disabled, pressed, busy, ref } = props;
  const picture = icon && <Icon name={busy ? "busy" : icon} />;
  if (to)
    return (
      <a class={`button is-${look}`} href={to}>
        {picture}
        {label}
      </a>
    );
  return (
    <button
      ref={ref}
      type={onClick ? "button" : "submit"}
      class={`button is-${look}`}
      title={look === "icon" ? label : undefined}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-busy={busy || undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {picture}
      <span class={look === "icon" ? "unseen" : undefined}>{label}</span>
    </button>
  );
}

interface StepProps {
  step: number;
  total: number;
  seek(step: number): void;
  children?: ComponentChildren;
}

/** The buttons that go back and forth through a game, with any `children` in their middle. */
export function StepButtons({ step, total, seek, children }: StepProps): VNode {
  function jump(label: string, icon: IconName, to: number): VNode {
    const disabled = to === step || to < 0 || to > total;
    return <Button {...{ label, icon, disabled }} look="icon" onClick={() => seek(to)} />;
  }
  return (
    <>
      {jump("First step", "first", 0)}
      {jump("Previous step", "left", step - 1)}
      {children}
      {jump("Next step", "right", step + 1)}
      {jump("Last step", "last", total)}
    </>
  );
}
