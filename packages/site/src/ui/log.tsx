import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface LogProps {
  label: string;
  /** When this changes, the log scrolls to its end. By default, the number of `children`. */
  length?: number;
  /** Shown while that is 0. */
  empty: string;
  class?: string;
  /** Lines of text or list items, oldest first. */
  children: readonly (string | VNode)[];
}

/** A captioned list that keeps its newest line in sight. */
export function Log(props: LogProps): VNode {
  const { label, children, length = children.length, empty, class: name = "" } = props;
  const items = children.map((item) => (typeof item === "string" ? <li>{item}</li> : item));
  const box = useRef<HTMLElement>(null);
  const toEnd = (): void => box.current?.scrollTo(0, box.current.scrollHeight);
  useLayoutEffect(toEnd, [length]);
  useLayoutEffect(() => {
    // The box may shrink later, as when a result comes up above it.
    const sizes = new ResizeObserver(toEnd);
    sizes.observe(box.current as HTMLElement);
    return () => sizes.disconnect();
  }, []);
  return (
    <div class={`field ${name}`}>
      <span aria-hidden="true">{label}</span>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={box} class="log" aria-label={label} tabIndex={0}>
        {length === 0 ? <p class="hint">{empty}</p> : <ol>{items}</ol>}
      </section>
    </div>
  );
}
