import type { ComponentChildren, VNode } from "preact";

interface SeatProps {
  /** Who has it, or `null` if it is free. */
  name: string | null;
  /** What else there is to say, such as its team. */
  notes: readonly (string | null | undefined | false)[];
  /** Its button. */
  children?: ComponentChildren;
}

/** One line of a `.seat-list`, in an invite or a room. */
export function SeatRow({ name, notes, children }: SeatProps): VNode {
  return (
    <li class={name === null ? "is-free" : undefined}>
      <span>
        <bdi>{name ?? "Free"}</bdi>{" "}
        <small>{notes.filter((note) => note && note !== name).join(" · ")}</small>
      </span>{" "}
      {children}
    </li>
  );
}
