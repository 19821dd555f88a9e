import type { BattleshipOptions } from "@games/battleship";
import { classes } from "@games/site/widgets";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ShipPicture } from "./art";
import { type Draft, type Hold, placementOf } from "./fleet";

interface DockProps {
  fleet: BattleshipOptions["fleet"];
  draft: Draft;
  hold: Hold | undefined;
  onTake(ship: number): void;
}

/** The fleet as a list to take ships from. Each button has its ship's index in `data-ship`. */
export function Dock({ fleet, draft, hold, onTake }: DockProps): VNode {
  const list = useRef<HTMLUListElement>(null);
  // The list scrolls, on a phone sideways, and keeps the ship in hand in its middle.
  useLayoutEffect(() => {
    const box = list.current;
    const item = box?.children[hold?.ship ?? -1];
    if (!box || !(item instanceof HTMLElement)) return;
    box.scrollTo(
      item.offsetLeft - (box.clientWidth - item.offsetWidth) / 2,
      item.offsetTop - (box.clientHeight - item.offsetHeight) / 2,
    );
  }, [hold?.ship]);

  return (
    <ul ref={list} class="dock">
      {fleet.map(({ name, length }, ship) => {
        const position = draft[ship];
        const isHeld = hold?.ship === ship;
        return (
          <li key={ship}>
            <button
              type="button"
              class={classes({ button: true, "is-placed": position })}
              aria-pressed={isHeld}
              data-ship={ship}
              onClick={() => onTake(ship)}
            >
              <span class="is-handle">
                <ShipPicture length={length} />
              </span>
              <span>{name}</span>
              <span class="hint">
                {position ? placementOf(position) : isHeld ? hold.direction : `length ${length}`}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
