import type { ComponentChildren, VNode } from "preact";
import { useFallbackFocus } from "../ui/focus";

/** The outcome, over the ways to play again. */
export function Result({ text, children }: { text: string; children: ComponentChildren }): VNode {
  // The heading and not a button takes the focus, so that a late key press starts nothing.
  const heading = useFallbackFocus<HTMLHeadingElement>();
  return (
    <div class="result stack">
      <h2 ref={heading} tabIndex={-1}>
        {text}
      </h2>
      {children}
    </div>
  );
}
