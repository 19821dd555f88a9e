import {
  type BattleshipOptions,
  type Cell,
  makeCell,
  parseCell,
  type Shot,
} from "@games/battleship";
import { classes } from "@games/site/widgets";
import type { ComponentChildren, Ref, VNode } from "preact";
import { type Spot, SquareGrid, type SquareGridProps, type SquareLook } from "../frame/square-grid";
import { Hull, ShotMark } from "./art";
import { type ShipPosition, segmentAt } from "./fleet";

const RESULTS = { miss: "miss", hit: "hit", sunk: "hit and sunk" };

interface OceanProps extends Pick<SquareGridProps, "label" | "onPress" | "onVisit"> {
  options: BattleshipOptions;
  /** The ships that the viewer may see. */
  ships: readonly ShipPosition[];
  /** The shots that this ocean has taken. */
  shots?: readonly Shot[];
  pending?: readonly Cell[];
  /** The chance of a ship, as `odds[y][x]`. */
  odds?: readonly (readonly number[])[];
  /** Gets the element that the squares fill. With it, the ships can be dragged. */
  surface?: Ref<HTMLDivElement>;
  /** More to draw, in SVG. */
  children?: ComponentChildren;
}

/** One side's waters, with their letters and numbers. */
export function Ocean(props: OceanProps): VNode {
  const { options, ships, shots = [], pending = [], odds, surface, children, ...grid } = props;
  const { width, height } = options;
  const results = new Map(shots.map(({ cell, result }) => [cell, RESULTS[result]]));
  for (const cell of pending) results.set(cell, "aimed at");
  const chanceAt = ({ x, y }: Spot): number | undefined =>
    results.has(makeCell(x, y)) ? undefined : odds?.[y]?.[x];
  const best = Math.max(
    1e-9,
    ...(odds ?? []).flatMap((row, y) => row.map((_, x) => chanceAt({ x, y }) ?? 0)),
  );
  const last = shots.at(-1);

  function square(spot: Spot): SquareLook {
    const cell = makeCell(spot.x, spot.y);
    const ship = ships.find((position) => segmentAt(position, spot) >= 0);
    const chance = chanceAt(spot);
    const percent = chance === undefined ? undefined : Math.round(chance * 100);
    const words = [cell, ship?.name, results.get(cell), percent !== undefined && `${percent}%`];
    const heat = (chance ?? 0) / best;
    return {
      label: [...words, cell === last?.cell && "last shot"].filter(Boolean).join(", "),
      class: classes({
        "is-open": !results.has(cell),
        "is-ship": ship,
        "is-handle": ship && surface,
        "is-last": cell === last?.cell,
      }),
      content: chance ? (
        <span class={classes({ heat: true, "is-best": heat === 1 })} style={{ "--heat": heat }}>
          {percent}
        </span>
      ) : undefined,
    };
  }

  const labels = (count: number, name: (index: number) => string): VNode[] =>
    Array.from({ length: count }, (_, index) => <span key={index}>{name(index)}</span>);
  return (
    <div class="ocean-scroll">
      <div
        class={classes({ ocean: true, "is-live": grid.onPress, "is-wide": width > 10 })}
        style={{ "--columns": width, "--rows": height }}
      >
        <div class="letters" aria-hidden="true">
          {labels(width, (x) => makeCell(x, 0).charAt(0))}
        </div>
        <div class="numbers" aria-hidden="true">
          {labels(height, (y) => String(y + 1))}
        </div>
        <div ref={surface} class="water">
          <SquareGrid {...grid} width={width} height={height} square={square} />
          <svg viewBox={`0 0 ${width * 100} ${height * 100}`} aria-hidden="true">
            {ships.map((position, index) => (
              <Ship key={index} {...position} />
            ))}
            {shots.map(({ cell, result }) => (
              <ShotMark key={cell} result={result} {...parseCell(cell)} />
            ))}
            {pending.map((cell) => (
              <ShotMark key={cell} result="called" {...parseCell(cell)} />
            ))}
            {children}
          </svg>
        </div>
      </div>
    </div>
  );
}

/** A ship in its ocean's picture. `children` lie under it, and turn with it. */
export function Ship(props: ShipPosition & { children?: ComponentChildren }): VNode {
  const { x, y, direction, length, children } = props;
  const turn = direction === "down" ? " rotate(90 50 50)" : "";
  return (
    <g class="ship" transform={`translate(${x * 100} ${y * 100})${turn}`}>
      {children}
      <Hull length={length} />
    </g>
  );
}
