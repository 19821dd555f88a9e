import { type BattleshipView, type Cell, makeCell } from "@games/battleship";
import { classes } from "@games/site/widgets";
import type { VNode } from "preact";
import { ShipPicture } from "./art";
import type { ShipPosition } from "./fleet";
import { Ocean } from "./ocean";

interface WatersProps {
  view: BattleshipView;
  /** Each seat's ships, as far as the viewer may see them. No others are anywhere on the page. */
  fleets: readonly (readonly ShipPosition[])[];
  names: readonly string[];
  /** Whose waters are being fired at. They come first, and larger. */
  target?: number;
  odds?: readonly (readonly number[])[];
  onFire?(cell: Cell): void;
}

/** Both oceans, each with the state of its fleet. */
export function Waters({ view, fleets, names, target, odds, onFire }: WatersProps): VNode {
  const { options } = view;
  const seats = target === 1 ? ([1, 0] as const) : ([0, 1] as const);
  return (
    <div class="waters">
      {seats.map((seat) => {
        const isTarget = seat === target;
        const title = seat === view.seat ? "Your waters" : `${names[seat]}'s waters`;
        const afloat = view.afloat[seat];
        return (
          <section key={seat} class={classes({ "is-target": isTarget })} aria-label={title}>
            <header>
              <h2 class="clipped">{title}</h2>
              <span class="hint">
                {afloat.length} of {options.fleet.length} afloat
              </span>
            </header>
            <Ocean
              label={title}
              options={options}
              ships={fleets[seat] ?? []}
              shots={view.shots[1 - seat]}
              pending={view.turn === seat ? [] : view.pending}
              odds={isTarget ? odds : undefined}
              onPress={isTarget && onFire ? ({ x, y }) => onFire(makeCell(x, y)) : undefined}
            />
            <ul class="fleet">
              {options.fleet.map(({ name, length }, ship) => (
                <li key={ship} class={classes({ "is-sunk": !afloat.includes(ship) })}>
                  <ShipPicture length={length} />
                  <span>{name}</span>
                  <span class="unseen">
                    , length {length}, {afloat.includes(ship) ? "afloat" : "sunk"}
                  </span>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
