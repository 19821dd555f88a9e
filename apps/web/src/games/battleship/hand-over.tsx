import { Button, useFallbackFocus } from "@games/site/internal";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface HandOverProps {
  name: string;
  /** What came of the last turn. */
  news: string;
  onTake(): void;
}

/** Stands between two people's turns, while the page shows neither fleet. */
export function HandOver({ name, news, onTake }: HandOverProps): VNode {
  // The heading and not the button takes the focus, so that a second Enter shows no fleet.
  const heading = useFallbackFocus<HTMLHeadingElement>({ always: true });
  useLayoutEffect(() => {
    heading.current?.closest(".bridge")?.scrollIntoView({ block: "nearest" });
  }, [heading]);
  return (
    <div class="orders hand-over">
      <div>
        <h2 ref={heading} class="status clipped" tabIndex={-1}>
          Pass to {name}
        </h2>
        <p class="hint latest">{news || "Both fleets are hidden."}</p>
      </div>
      <Button label={`Show ${name}'s fleet`} look="primary" onClick={onTake} />
    </div>
  );
}
