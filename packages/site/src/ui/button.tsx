import type { Ref, VNode } from "preact";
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
