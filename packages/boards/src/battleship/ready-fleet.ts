import {
  type BattleshipOptions,
  type BattleshipTypes,
  type BattleshipView,
  Board,
  type Placement,
} from "@games/battleship";
import { useKept } from "@games/site/widgets";
import type { Connection } from "@games/table";
import { useLayoutEffect } from "preact/hooks";
import { useMount } from "../frame/mount";
import { shipsOn } from "./ship-position";

/**
 * The fleet that a player has declared ready. Both lay theirs out at once, but the rules take one
 * fleet after the other and ship by ship, so this holds it and hands in each ship when it is due.
 */
export function useReadyFleet(
  connection: Connection<BattleshipTypes>,
): [readonly Placement[] | null, (fleet: readonly Placement[] | null) => void] {
  const { seat, view, step, outcome, isPaused } = connection.observation;
  const { attempt, storage } = useMount();
  const { length } = view.options.fleet;
  const [fleet, setFleet] = useKept<readonly Placement[] | null>(
    storage,
    `ready fleet ${seat}`,
    null,
    (stored) => {
      const fleet = stored.list(length, length).map((ship) => ship.text(1, 20) as Placement);
      boardWith(view.options, fleet);
      return fleet;
    },
  );
  const due = outcome || isPaused ? undefined : fleet?.[view.nextShip ?? -1];
  useLayoutEffect(() => {
    if (!due) return;
    const placing = connection.act(due);
    placing.catch(() => setFleet(null));
    attempt(placing);
  }, [due, step]);
  return [fleet, setFleet];
}

/** Whether the viewer's fleet has ships still to be placed. */
export function isFleetDue({ phase, seat, fleets, options }: BattleshipView): boolean {
  return phase === "placing" && seat !== null && fleets[seat]?.length !== options.fleet.length;
}

/** The view with the viewer's ready fleet in it, while the table has yet to take all of it. */
export function withReadyFleet(
  view: BattleshipView,
  fleet: readonly Placement[] | null,
): BattleshipView {
  if (!fleet || !isFleetDue(view)) return view;
  const ships = shipsOn(boardWith(view.options, fleet));
  return { ...view, fleets: view.seat === 0 ? [ships, null] : [null, ships] };
}

/** It throws for a fleet that cannot lie so. */
function boardWith(options: BattleshipOptions, fleet: readonly Placement[]): Board {
  const board = new Board(options);
  for (const [index, ship] of options.fleet.entries()) board.place(ship, fleet[index] as Placement);
  return board;
}
