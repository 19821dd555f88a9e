import { catchKeys, type Direction } from "@games/catch";
import { Icon } from "@games/site/widgets";
import type { VNode } from "preact";
import { WORM_NAMES } from "./words";

const DIRECTIONS = Object.keys(catchKeys[0]) as Direction[];

/** One worm's buttons, for a touch screen. */
export function Pad({ seat, onSteer }: { seat: number; onSteer(way: Direction): void }): VNode {
  return (
    <div class={`pad is-${WORM_NAMES[seat]?.toLowerCase()}`}>
      <span class="worm-chip" />
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          type="button"
          class="button"
          style={{ gridArea: direction }}
          aria-label={`${WORM_NAMES[seat]} ${direction}`}
          // A click comes late, and never for a second finger. It is left to the keyboard.
          onPointerDown={() => onSteer(direction)}
          onClick={(event) => event.detail === 0 && onSteer(direction)}
        >
          <Icon name={direction} />
        </button>
      ))}
    </div>
  );
}

/** One worm's keys, each under its arrow. */
export function Keys({ seat }: { seat: number }): VNode {
  return (
    <div class={`keys is-${WORM_NAMES[seat]?.toLowerCase()}`}>
      <span class="worm-chip" />
      <strong>{WORM_NAMES[seat]}</strong>
      {DIRECTIONS.map((direction) => (
        <span key={direction}>
          <Icon name={direction} />
          <span class="unseen">{direction}</span>
          <kbd>{catchKeys[seat]?.[direction].toUpperCase()}</kbd>
        </span>
      ))}
    </div>
  );
}
