import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface LogProps {
  label: string;
  /** When this changes, the log scrolls to its end. */
  length: number;
  /** Shown while `length` is 0. */
  empty: string;
  class?: string;
  /** List items, oldest first. */
  children: ComponentChildren;
}

/** A captioned list that keeps its newest line in sight. */
export function Log({ label, length, empty, class: name = "", children }: LogProps): VNode {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [length]);
  return (
    <div class={`field ${name}`}>
      <span aria-hidden="true">{label}</span>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={box} class="log" aria-label={label} tabIndex={0}>
        {length === 0 ? <p class="hint">{empty}</p> : <ol>{children}</ol>}
      </section>
    </div>
  );
}
