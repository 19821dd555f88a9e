import type { Audience, Seat } from "@games/core";
import { knownOcean } from "./board/known-ocean";
import type { ShipType } from "./board/ship-type";
import { makeCell } from "./notation/cells";
import type { BattleshipEvent, BattleshipView } from "./types";

/** Two oceans of up to this many columns fit side by side in 80 characters. */
const WIDEST_SIDE_BY_SIDE = 17;
const GAP = 4;
const CALLED = "?";

/** An event as a sentence, or `null` for one that the outcome or a later answer tells better. */
export function describeEvent(event: BattleshipEvent, { names }: Audience): string | null {
  const name = names[event.seat];
  switch (event.type) {
    case "ready":
      return `${name} has placed the fleet.`;
    case "miss":
    case "hit":
      return `${name} fires at ${event.cell}: ${event.type}.`;
    case "sunk":
      return `${name} fires at ${event.cell}: ${event.name} sunk!`;
    default:
      return null;
  }
}

/** Ships by name, such as "Carrier, Cruiser x2". */
function describeShips(ships: readonly ShipType[]): string {
  const counts = new Map<string, number>();
  for (const { name } of ships) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} x${count}` : name)).join(", ");
}

/** Both oceans as far as the view shows them, the viewer's first; what is afloat; and what is next. */
export function render(view: BattleshipView): string {
  const owners = view.seat === 1 ? [1, 0] : [0, 1];
  const [left = [], right = []] = owners.map((owner) => drawSide(view, owner));
  const oceans =
    view.options.width <= WIDEST_SIDE_BY_SIDE ? sideBySide(left, right) : [...left, "", ...right];
  const fleets = owners.map((owner) => {
    const afloat = view.options.fleet.filter((_, ship) => view.afloat[owner]?.includes(ship));
    return `${fleetName(view, owner)}: ${describeShips(afloat) || "all sunk"}`;
  });
  return [...oceans, "", ...fleets, ...describeTurn(view)].join("\n");
}

function drawSide(view: BattleshipView, owner: Seat): string[] {
  const called = view.turn === owner ? [] : view.pending;
  const symbols = knownOcean(view, owner).map((row, y) =>
    row.map((status, x) => (called.includes(makeCell(x, y)) ? CALLED : status.getCharacter())),
  );
  const letters = Array.from({ length: view.options.width }, (_, x) => makeCell(x, 0).charAt(0));
  const rows = symbols.map((row, y) => `${String(y + 1).padStart(2)} ${row.join(" ")}`);
  return [`   ${fleetName(view, owner)}`, `   ${letters.join(" ")}`, ...rows];
}

function fleetName({ seat }: BattleshipView, owner: Seat): string {
  if (seat === null) return `Player ${owner + 1}'s fleet`;
  return seat === owner ? "Your fleet" : "Their fleet";
}

function describeTurn(view: BattleshipView): string[] {
  const { options, seat, turn, nextShip, phase, shotsLeft } = view;
  if (turn === null) return [];
  const ship = nextShip === null ? undefined : options.fleet[nextShip];
  if (ship) {
    return [`Place your ${ship.name} (length ${ship.length}), as in "A1 across", or "auto".`];
  }
  const rival = seat === null ? `Player ${turn + 1}'s` : "Their";
  const task = phase === "placing" ? "place the fleet" : "fire";
  const shots = shotsLeft > 1 ? ` ${shotsLeft} shots` : "";
  return [`${seat === turn ? "Your" : rival} turn to ${task}${shots}.`];
}

function sideBySide(left: readonly string[], right: readonly string[]): string[] {
  const width = Math.max(...left.map((line) => line.length)) + GAP;
  return left.map((line, row) => line.padEnd(width) + right[row]);
}
