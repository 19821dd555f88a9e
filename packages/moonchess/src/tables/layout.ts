// Where each position stands in a table.
//
// A table answers one question for one set of material: can the attacker force a win? The attacker
// is always Player 1, so for Player 2 the board is turned. From large to small, a table has
//   - a slice for each way to place the Moons, leaving out mirror images;
//   - in each slice, an arrangement for each way to add the Suns;
//   - in each arrangement, a row for each free square, where the attacker's Star may stand;
//   - in each row, which is a set of squares, a bit for where the defender's Star stands.
// So one operation on a row deals with some twenty positions at once.
import { MOON, STAR } from "../moves/constants";
import { countSquares, EVERY_SQUARE, SQUARES, sight, squaresOf } from "../moves/geometry";
import { slot } from "../moves/move-generator";
import {
  choose,
  halfTurn,
  rankOf,
  SetMap,
  type Symmetry,
  subsets,
  symmetriesOf,
} from "./square-sets";

export const ATTACKER = 0;
export const DEFENDER = 1;

/** How many pieces there are beside the Stars. */
export type Material = readonly [
  attackerSuns: number,
  attackerMoons: number,
  defenderSuns: number,
  defenderMoons: number,
];

/** A slice, and the symmetry that takes a board to it. */
export interface SlicePlace {
  readonly slice: number;
  readonly symmetry: Symmetry;
}

export function materialOf(attackers: number, suns: number, moons: number): Material {
  return [
    countSquares(suns & attackers),
    countSquares(moons & attackers),
    countSquares(suns & ~attackers),
    countSquares(moons & ~attackers),
  ];
}

/** Stars included. */
export function countPieces(material: Material): number {
  return material.reduce((sum, count) => sum + count, 2);
}

/** Every material that captures can leave, itself included, with the fewest pieces first. */
export function materialsWithin(most: Material): Material[] {
  let found: number[][] = [[]];
  for (const limit of most) {
    found = found.flatMap((counts) => Array.from({ length: limit + 1 }, (_, n) => [...counts, n]));
  }
  return (found as unknown as Material[]).sort((a, b) => countPieces(a) - countPieces(b));
}

/** The materials with one piece more, or one fewer. */
export function oneApart(material: Material, change: 1 | -1): Material[] {
  return material
    .map((_, changed) =>
      material.map((count, index) => (index === changed ? count + change : count)),
    )
    .filter((counts) => !counts.includes(-1)) as unknown as Material[];
}

/** A number that no other material has. */
export function keyOf(material: Material): number {
  return material.reduce((digits, count) => digits * SQUARES + count, 0);
}

/** Such as "KSM-KS", with the attacker first. */
export function nameOf(material: Material): string {
  const letters = material.map((count, index) => (index % 2 === 0 ? "S" : "M").repeat(count));
  return `K${letters[0]}${letters[1]}-K${letters[2]}${letters[3]}`;
}

/** The ways to place two armies of one kind of piece on so many squares. */
export function countPlacings(squares: number, first: number, second: number): number {
  return first + second > squares ? 0 : choose(squares, first) * choose(squares - first, second);
}

/** The layouts of one variant's tables. */
export class Layouts {
  readonly reach: Int32Array;
  /** Where Moons may stand. No move or symmetry leads out of it. */
  readonly moonSquares: number;
  readonly symmetries: readonly Symmetry[];
  readonly halfTurn = halfTurn();
  /** Where the attacker's Star goes from a set, if the Stars only step and so cannot be blocked. */
  readonly starSteps: SetMap | null;
  readonly #layouts = new Map<number, Layout>();

  /** The tables are for all the squares that these `moons` can come to. */
  constructor(reach: Int32Array, moons: number) {
    const movesOf = (kind: number): SetMap => new SetMap((at) => reach[slot(0, kind, at)] ?? 0);
    const steps = movesOf(STAR);
    const slides = (at: number): boolean => (steps.of(1 << at) & ~sight(at, EVERY_SQUARE)) !== 0;
    this.reach = reach;
    this.symmetries = symmetriesOf(reach);
    this.starSteps = squaresOf(EVERY_SQUARE).some(slides) ? null : steps;
    const maps = [movesOf(MOON), this.halfTurn, ...this.symmetries.map(({ forward }) => forward)];
    this.moonSquares = moons;
    for (let known = 0; known !== this.moonSquares; ) {
      known = this.moonSquares;
      for (const map of maps) this.moonSquares |= map.of(known);
    }
  }

  of(material: Material): Layout {
    const key = keyOf(material);
    const layout = this.#layouts.get(key) ?? new Layout(this, material);
    this.#layouts.set(key, layout);
    return layout;
  }
}

/** The layout of one table. */
export class Layout {
  readonly all: Layouts;
  readonly material: Material;
  /** Each slice's Moons. */
  readonly slices: { readonly attackers: number; readonly defenders: number }[] = [];
  /** The arrangements in a slice. */
  readonly arrangements: number;
  /** The rows in an arrangement, in a slice and in the whole table. */
  readonly rows: number;
  readonly sliceRows: number;
  readonly size: number;
  /** By the rank of the Moons' placing. */
  readonly #places: SlicePlace[] = [];
  readonly #defenderMoonPlacings: number;
  readonly #defenderSunPlacings: number;

  constructor(all: Layouts, material: Material) {
    const [attackerSuns, attackerMoons, defenderSuns, defenderMoons] = material;
    const sunSquares = SQUARES - attackerMoons - defenderMoons;
    this.all = all;
    this.material = material;
    this.arrangements = countPlacings(sunSquares, attackerSuns, defenderSuns) | 0;
    this.rows = sunSquares - attackerSuns - defenderSuns;
    this.sliceRows = this.arrangements * this.rows;
    this.#defenderSunPlacings = choose(sunSquares - attackerSuns, defenderSuns);
    const moonSquares = countSquares(all.moonSquares);
    this.#defenderMoonPlacings = choose(moonSquares - attackerMoons, defenderMoons);
    for (const attackers of subsets(all.moonSquares, attackerMoons)) {
      for (const defenders of subsets(all.moonSquares ^ attackers, defenderMoons)) {
        this.#places.push(this.#findPlace(attackers, defenders));
      }
    }
    this.size = this.slices.length * this.sliceRows;
  }

  /** The slice for these Moons. */
  placeOf(attackerMoons: number, defenderMoons: number): SlicePlace {
    return this.#places[this.#rankMoons(attackerMoons, defenderMoons)] as SlicePlace;
  }

  /** The number of an arrangement within its slice. The sets are as the slice has them. */
  arrangementOf(attackerSuns: number, defenderSuns: number, moons: number): number {
    const free = EVERY_SQUARE ^ moons;
    const first = Math.imul(rankOf(attackerSuns, free), this.#defenderSunPlacings);
    return (first + rankOf(defenderSuns, free ^ attackerSuns)) | 0;
  }

  #rankMoons(attackers: number, defenders: number): number {
    const { moonSquares } = this.all;
    const first = rankOf(attackers, moonSquares) * this.#defenderMoonPlacings;
    return first + rankOf(defenders, moonSquares ^ attackers);
  }

  /** Of a placing's mirror images, the first gets a slice, and the others point to it. */
  #findPlace(attackers: number, defenders: number): SlicePlace {
    const { symmetries } = this.all;
    for (const symmetry of symmetries) {
      const { forward } = symmetry;
      const image = this.#places[this.#rankMoons(forward.of(attackers), forward.of(defenders))];
      if (image && image.symmetry === symmetries[0]) return { slice: image.slice, symmetry };
    }
    const slice = this.slices.push({ attackers, defenders }) - 1;
    return { slice, symmetry: symmetries[0] as Symmetry };
  }
}
