import type { BattleshipView, Placement, PlacementFault } from "@games/battleship";
import { Button, classes, isTouch, useKept, useWindowEvent } from "@games/site/widgets";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useDrag } from "../frame/drag";
import { useKeys } from "../frame/keys";
import { Part, useMount } from "../frame/mount";
import { isSameSpot, pointOn, type Spot, spotAt } from "../frame/square-grid";
import { Dock } from "./dock";
import {
  boardWith,
  type Draft,
  type Hold,
  placementOf,
  placementsOf,
  positionAt,
  positionOf,
  randomDraft,
  readDraft,
  type ShipPosition,
  segmentAt,
} from "./fleet";
import { Ocean, Ship } from "./ocean";

const FAULTS = {
  "off-board": "it would be off the board",
  "overlaps-a-ship": "it would overlap another ship",
  "touches-a-ship": "it would touch another ship",
};
const OTHER_WAY = { across: "down", down: "across" } as const;

interface PlacingProps {
  view: BattleshipView;
  name: string;
  /** Gets a placement for each ship, in the fleet's order. */
  onReady(placements: Placement[]): void;
}

/** Lays out a fleet by dragging, clicking or the keyboard. */
export function Placing({ view, name, onReady }: PlacingProps): VNode {
  const { options } = view;
  const { width, height, fleet } = options;
  const { storage } = useMount();
  const onTable = view.fleets[view.seat ?? -1]?.map(positionOf);
  const first = fleet.map((_, ship) => onTable?.[ship] ?? null);
  const [draft, setDraft] = useKept<Draft>(storage, `fleet ${view.seat}`, first, (stored) =>
    readDraft(options, stored),
  );
  const [hold, setHold] = useState(() => nextHold(draft, "across"));
  const [cursor, setCursor] = useState<Spot>();
  const [news, setNews] = useState("");
  const surface = useRef<HTMLDivElement>(null);
  const shipyard = useRef<HTMLDivElement>(null);
  /** The ship that turns while none is held. */
  const latest = useRef(0);

  function lay(next: Draft, text: string): void {
    setDraft(next);
    setHold(nextHold(next, hold?.direction ?? "across"));
    setCursor(undefined);
    setNews(text);
  }

  function faultOf(ship: number, position: ShipPosition): PlacementFault | null {
    const others = boardWith(options, placementsOf(draft.with(ship, null)));
    return others.checkPlacement(position, placementOf(position));
  }

  function place(ship: number, position: ShipPosition): void {
    const fault = faultOf(ship, position);
    latest.current = ship;
    if (fault) setNews(`The ${position.name} cannot go there: ${FAULTS[fault]}.`);
    else lay(draft.with(ship, position), `${position.name} placed at ${placementOf(position)}.`);
  }

  function putDown(spot: Spot): void {
    if (hold) place(hold.ship, positionAt(options, hold, spot));
  }

  /** Turns a placed ship about one of its squares, or else with another of them on that spot. */
  function turnPlaced(ship: number, pivot?: Spot): void {
    const position = draft[ship];
    if (!position) return;
    const direction = OTHER_WAY[position.direction];
    const about = (grip: number): ShipPosition =>
      positionAt(options, { ship, direction, grip }, pivot ?? position);
    const best = about(segmentAt(position, pivot ?? position));
    const others = Array.from({ length: position.length }, (_, grip) => about(grip));
    place(ship, [best, ...others].find((each) => !faultOf(ship, each)) ?? best);
  }

  function turn(): void {
    if (!hold) {
      const ship = cursor ? shipAt(cursor) : -1;
      if (ship < 0) turnPlaced(latest.current);
      else turnPlaced(ship, cursor);
      return;
    }
    setHold({ ...hold, direction: OTHER_WAY[hold.direction] });
    setNews(`The ${fleet[hold.ship]?.name} now runs ${OTHER_WAY[hold.direction]}.`);
  }

  function shipAt(spot: Spot): number {
    return draft.findIndex((position) => position && segmentAt(position, spot) >= 0);
  }

  function pickUp(spot: Spot): boolean {
    const ship = shipAt(spot);
    const position = draft[ship];
    if (position) setHold({ ship, direction: position.direction, grip: segmentAt(position, spot) });
    return Boolean(position);
  }

  function spotOf(event: PointerEvent): Spot | undefined {
    const spot = spotAt(pointOn(surface.current as Element, event, width, height));
    return spot.x >= 0 && spot.x < width && spot.y >= 0 && spot.y < height ? spot : undefined;
  }

  function take(ship: number, grip = 0): void {
    setHold({ ship, direction: hold?.direction ?? "across", grip });
  }

  function pressByKey(spot: Spot): void {
    setCursor(spot);
    if (hold) putDown(spot);
    else if (pickUp(spot)) setNews(`${fleet[shipAt(spot)]?.name} picked up.`);
  }

  function pressByPointer(spot: Spot): void {
    if (shipAt(spot) >= 0) turnPlaced(shipAt(spot), spot);
    else putDown(spot);
  }

  function follow(event: PointerEvent): void {
    const spot = spotOf(event);
    if (spot ? !isSameSpot(cursor, spot) : cursor) setCursor(spot);
  }

  useWindowEvent("pointermove", (event) => event.pointerType === "mouse" && follow(event));
  useDrag({
    onLift(start, target): boolean {
      const spot = surface.current?.contains(target) ? spotOf(start) : undefined;
      // A mouse may also slide the ship in hand to its place.
      if (spot) return pickUp(spot) || hold !== undefined;
      if (!shipyard.current?.contains(target)) return false;
      const ship = Number(target.closest<HTMLElement>("[data-ship]")?.dataset.ship);
      const docked = fleet[ship];
      if (docked) take(ship, Math.floor((docked.length - 1) / 2));
      return docked !== undefined;
    },
    onMove: follow,
    onDrop(event): void {
      const spot = event && spotOf(event);
      setCursor(undefined);
      // A placed ship leaves the hand when it is let go, whether it has moved or not.
      if (hold && draft[hold.ship]) setHold(nextHold(draft, hold.direction));
      if (spot) putDown(spot);
    },
  });
  useKeys((event) => {
    if (event.key.toLowerCase() === "r") turn();
    if (event.key === "Escape") setHold(undefined);
  });

  const ghost = hold && cursor && positionAt(options, hold, cursor);
  const lifted = ghost && draft[hold.ship];
  const placed = draft.filter((position) => position !== null);
  const empty = fleet.map(() => null);
  const advice = isTouch()
    ? "Tap where the ship goes, and tap it again to turn it."
    : "Drag a ship, or click where it goes. Click it or press R to turn it.";
  return (
    <>
      <div class="placing">
        <Ocean
          label="Your waters"
          options={options}
          ships={placed.filter((position) => position !== lifted)}
          surface={surface}
          onVisit={setCursor}
          onPress={(spot, byPointer) => (byPointer ? pressByPointer : pressByKey)(spot)}
        >
          {ghost && (
            <g class={classes({ ghost: true, "is-bad": faultOf(hold.ship, ghost) })}>
              <Ship {...ghost}>
                <rect width={ghost.length * 100} height={100} rx={12} />
              </Ship>
            </g>
          )}
        </Ocean>
      </div>
      <Part name="shipyard">
        <div ref={shipyard} class="shipyard stack">
          <h2>{name}, place your fleet</h2>
          <Dock fleet={fleet} draft={draft} hold={hold} onTake={take} />
          <div class="row">
            <Button label="Turn" icon="turn" onClick={turn} />
            <Button
              label="Random"
              icon="dice"
              onClick={() => lay(randomDraft(options), "The fleet is laid out at random.")}
            />
            <Button
              label="Clear"
              disabled={placed.length === 0}
              onClick={() => lay(empty, "The board is clear.")}
            />
            <Button
              label="Ready"
              icon="check"
              look="primary"
              disabled={placed.length < fleet.length}
              onClick={() => onReady(placed.map(placementOf))}
            />
          </div>
          <p class="narration hint" role="status">
            {news || `${advice}${options.touching ? "" : " Ships may not touch."}`}{" "}
            {news && hold && (
              <span class="unseen">
                In hand: {fleet[hold.ship]?.name}, {hold.direction}.
              </span>
            )}
          </p>
        </div>
      </Part>
    </>
  );
}

/** Takes up the first ship that has no place yet. */
function nextHold(draft: Draft, direction: Hold["direction"]): Hold | undefined {
  const ship = draft.indexOf(null);
  return ship < 0 ? undefined : { ship, direction, grip: 0 };
}
