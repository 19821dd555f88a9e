import { printingAs } from "./printing-as";

/** A kind of ship. A custom fleet may hold any name and length. */
export interface ShipType {
  /** What the ship is called when it sinks. */
  readonly name: string;
  /** How many squares it covers. */
  readonly length: number;
}

export function shipType(name: string, length: number): ShipType {
  return printingAs({ name, length }, () => name);
}

/** The five kinds of ship, of 5, 4, 3, 2 and 1 squares. Each prints as its name. */
export const ShipType: Readonly<
  Record<"Carrier" | "Battleship" | "Cruiser" | "Destroyer" | "Submarine", ShipType>
> = /* @__PURE__ */ Object.freeze({
  Carrier: /* @__PURE__ */ shipType("Carrier", 5),
  Battleship: /* @__PURE__ */ shipType("Battleship", 4),
  Cruiser: /* @__PURE__ */ shipType("Cruiser", 3),
  Destroyer: /* @__PURE__ */ shipType("Destroyer", 2),
  Submarine: /* @__PURE__ */ shipType("Submarine", 1),
});

/** The kind of ship that a bare length stands for. */
export function shipOfLength(length: number): ShipType {
  const known = Object.values(ShipType).find((type) => type.length === length);
  return known ?? shipType(`Ship of ${length}`, length);
}
