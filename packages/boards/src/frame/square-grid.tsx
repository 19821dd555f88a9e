import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A square, counted from the top left of the screen. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** How one square looks and reads. */
export interface SquareLook {
  /** All that the square shows, in words. */
  readonly label: string;
  readonly class?: string;
  readonly content?: ComponentChildren;
}

/** A board's size and squares, and what it does with presses. */
export interface SquareGridProps {
  label: string;
  width: number;
  height: number;
  square(spot: Spot): SquareLook;
  /** A click, Enter or Space. `byPointer` tells the first from the others. */
  onPress?(spot: Spot, byPointer: boolean): void;
  /** The keyboard has moved to a square. */
  onVisit?(spot: Spot): void;
}

/** A board as an ARIA grid: one stop for Tab, and the arrows, Home and End inside it. */
export function SquareGrid(props: SquareGridProps): VNode {
  const { label, width, height, square, onPress, onVisit } = props;
  const isLive = onPress !== undefined;
  const grid = useRef<HTMLTableElement>(null);
  const [visited, setVisited] = useState<Spot>({ x: 0, y: 0 });
  const clamp = ({ x, y }: Spot): Spot => ({
    x: Math.max(0, Math.min(width - 1, x)),
    y: Math.max(0, Math.min(height - 1, y)),
  });
  const stop = clamp(visited);
  const focus = ({ x, y }: Spot, preventScroll = false): void =>
    grid.current?.rows[y]?.cells[x]?.querySelector("button")?.focus({ preventScroll });

  useLayoutEffect(() => {
    // A board that can be pressed takes the focus, unless something else has it.
    // On a page that nobody has touched yet, the ring would show to those who use no keyboard too.
    if (
      isLive &&
      navigator.userActivation?.hasBeenActive &&
      document.activeElement === document.body
    )
      focus(stop, true);
  }, [isLive]);

  function onKeyDown(event: KeyboardEvent, { x, y }: Spot): void {
    const targets: Record<string, Spot> = {
      ArrowLeft: { x: x - 1, y },
      ArrowRight: { x: x + 1, y },
      ArrowUp: { x, y: y - 1 },
      ArrowDown: { x, y: y + 1 },
      Home: { x: 0, y },
      End: { x: width, y },
      PageUp: { x, y: 0 },
      PageDown: { x, y: height },
    };
    const target = targets[event.key];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    focus(clamp(target));
    onVisit?.(clamp(target));
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows it on a table
    <table ref={grid} class="squares" role="grid" aria-label={label} aria-readonly={!onPress}>
      <tbody>
        {Array.from({ length: height }, (_, y) => (
          <tr key={y}>
            {Array.from({ length: width }, (_, x) => {
              const look = square({ x, y });
              return (
                <td key={x} class={look.class}>
                  <button
                    type="button"
                    aria-label={look.label}
                    tabIndex={x === stop.x && y === stop.y ? 0 : -1}
                    onFocus={() => setVisited({ x, y })}
                    onKeyDown={(event) => onKeyDown(event, { x, y })}
                    onClick={(event) => onPress?.({ x, y }, event.detail > 0)}
                  >
                    {look.content}
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Where a pointer is on a board of `width` by `height` squares, in squares and their fractions. */
export function pointOn(board: Element, event: MouseEvent, width: number, height: number): Spot {
  const box = board.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * width,
    y: ((event.clientY - box.top) / box.height) * height,
  };
}

/** The square that holds a point. */
export function spotAt({ x, y }: Spot): Spot {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Whether two spots are the same square. */
export function isSameSpot(one: Spot | null | undefined, other: Spot): boolean {
  return one?.x === other.x && one.y === other.y;
}
