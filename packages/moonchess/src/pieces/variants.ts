import { InputReader } from "@games/core";
import { SQUARES, walk } from "../moves/geometry";
import { slot } from "../moves/move-generator";
import { type Fen, makeFen, parseFen } from "../notation/fen";
import type { PieceKind, Variant, VariantName } from "../types";
import { type ChessPiece, diagonal, Moon, readStrides, Star, Sun, straight } from "./pieces";

/** In the order of the move generator's `STAR`, `SUN` and `MOON`. */
export const KINDS: readonly PieceKind[] = ["star", "sun", "moon"];

/** The squares that the default variant's Moons keep to. */
export const MOON_SQUARES = 0xaaaaaa;

/** A variant, ready to play. Every board of a built-in variant shares one. */
export interface PieceSet {
  /** What options and views call it. Deeply frozen. */
  readonly variant: VariantName | Variant;
  readonly definition: Variant;
  /** The definition's start, read once. */
  readonly start: Fen;
  /** Player 1's pieces in the order of `KINDS`, then Player 2's. */
  readonly pieces: readonly ChessPiece[];
  /** The move generator's table. */
  readonly reach: Int32Array;
}

type MoveLists = Partial<Variant["moves"]>;

const BUILT_IN = /* @__PURE__ */ createBuiltIns();

/** The built-in variants by name: to list in a menu, or to start your own from. */
export const moonchessVariants: Readonly<Record<VariantName, Variant>> =
  /* @__PURE__ */ listDefinitions();

function buildReach(pieces: readonly ChessPiece[]): Int32Array {
  // One entry for every `slot`.
  const reach = new Int32Array(256);
  for (const { seat, kind, moves } of pieces) {
    const facing = seat === 0 ? 1 : -1;
    const first = slot(seat, KINDS.indexOf(kind), 0);
    for (const { dx, dy, range } of moves) {
      for (let square = 0; square < SQUARES; square++) {
        (reach[first + square] as number) |= walk(square, dx * facing, dy * facing, range);
      }
    }
  }
  return reach;
}

function createPieceSet(lists: MoveLists, fen: InputReader, name?: VariantName): PieceSet {
  const pieces = [0, 1].flatMap((seat) => [
    new Star(seat, lists.star),
    new Sun(seat, lists.sun),
    new Moon(seat, lists.moon),
  ]);
  for (const piece of pieces) Object.freeze(piece);
  const reach = buildReach(pieces);
  const [star, sun, moon] = pieces as [Star, Sun, Moon];
  const moves = Object.freeze({ sun: sun.moves, moon: moon.moves, star: star.moves });
  const start = parseFen(fen, reach);
  const definition = Object.freeze({ start: makeFen(start), moves });
  return { variant: name ?? definition, definition, start, pieces, reach };
}

function createBuiltIns(): Record<VariantName, PieceSet> {
  const create = (name: VariantName, layout: string, lists: MoveLists): PieceSet =>
    createPieceSet(lists, new InputReader(`${layout} w`), name);
  return {
    moonchess: create("moonchess", "s1k1s/m3m/5/M3M/S1K1S", {}),
    crescent: create("crescent", "smkms/m3m/5/M3M/SMKMS", { moon: diagonal(1) }),
    nova: create("nova", "smkms/5/5/5/SMKMS", {
      moon: [...diagonal(4), ...straight(1)],
      star: straight(1),
    }),
  };
}

function listDefinitions(): Readonly<Record<VariantName, Variant>> {
  const entries = Object.entries(BUILT_IN).map(([name, { definition }]) => [name, definition]);
  return Object.freeze(Object.fromEntries(entries));
}

export function readVariant(input: InputReader): PieceSet {
  const { value = "moonchess" } = input;
  if (typeof value === "string" && Object.hasOwn(BUILT_IN, value)) {
    return BUILT_IN[value as VariantName];
  }
  if (typeof value !== "object" || value === null) {
    input.expected('"moonchess", "crescent", "nova" or an object with start and moves');
  }
  const { start, moves } = input.fields(["start", "moves"]);
  const { sun, moon, star } = moves.fields(["sun", "moon", "star"]);
  const lists = { sun: readStrides(sun), moon: readStrides(moon), star: readStrides(star) };
  return createPieceSet(lists, start);
}

/** Whether two variants' pieces move alike, whatever their layouts. */
export function isSameReach(a: Int32Array, b: Int32Array): boolean {
  return a === b || a.every((squares, index) => squares === b[index]);
}

/** The built-in variant whose pieces move as `reach` says, if there is one. */
export function builtInName(reach: Int32Array): VariantName | undefined {
  const names = Object.keys(BUILT_IN) as VariantName[];
  return names.find((name) => isSameReach(BUILT_IN[name].reach, reach));
}
