import type { ComponentChildren, VNode } from "preact";

/** Something to answer or to know now. It lies over the masthead, so that no board moves for it. */
export function Banner({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  return (
    <div class="banner">
      <p role="alert">{text}</p>
      {children}
    </div>
  );
}
