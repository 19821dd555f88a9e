import { useWindowEvent } from "@games/site/widgets";
import { useRef } from "preact/hooks";
import { targetOf } from "./keys";

/** A pointer may stray this many pixels and still make a click. */
const SLOP = 6;

/** What a screen does with a drag. */
interface Dragging {
  /** Picks up what the pointer went down on, and says whether there was anything. */
  onLift(start: PointerEvent, target: Element): boolean;
  onMove(event: PointerEvent): void;
  /** Gets `undefined` if the browser broke off the drag. */
  onDrop(event: PointerEvent | undefined): void;
}

/**
 * Follows drags. A finger drags only an element of the class `is-handle`, and elsewhere scrolls.
 * Take presses from `click` and never from `pointerdown`, which also starts each scroll.
 */
export function useDrag({ onLift, onMove, onDrop }: Dragging): void {
  const gesture = useRef<{ start?: PointerEvent; target?: Element; isLifted?: boolean }>({});

  function end(event: PointerEvent): void {
    const { start, isLifted } = gesture.current;
    if (event.pointerId !== start?.pointerId) return;
    gesture.current = { isLifted };
    if (isLifted) onDrop(event.type === "pointerup" ? event : undefined);
  }

  useWindowEvent("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const canDrag = event.pointerType === "mouse" || targetOf(event).closest(".is-handle");
    gesture.current =
      canDrag && event.button === 0 ? { start: event, target: targetOf(event) } : {};
  });
  useWindowEvent("pointermove", (event) => {
    const { start, target, isLifted } = gesture.current;
    if (event.pointerId !== start?.pointerId) return;
    if (!isLifted) {
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SLOP) return;
      gesture.current = onLift(start, target as Element) ? { start, isLifted: true } : {};
    }
    if (gesture.current.isLifted) onMove(event);
  });
  useWindowEvent("pointerup", end);
  useWindowEvent("pointercancel", end);
  // A mouse ends even a drag with a click.
  useWindowEvent(
    "click",
    (event) => event.detail > 0 && gesture.current.isLifted && event.stopImmediatePropagation(),
    { capture: true },
  );
}
