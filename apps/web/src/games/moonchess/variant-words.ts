import { capitalize, list } from "@games/common/wording";
import type { Stride, Variant, VariantName } from "@games/moonchess";

/** A slide of this range crosses the board. */
const ACROSS = 4;

const STRAIGHT = ["forward", "back", "left", "right"];
const DIAGONAL = ["forward left", "forward right", "back left", "back right"];

/** What to call a variant. */
export function nameVariant(variant: VariantName | Variant): string {
  return typeof variant === "string" ? capitalize(variant) : "a custom variant";
}

/** A piece's move list in words, such as "slides diagonally, or steps one box straight". */
export function describeStrides(strides: readonly Stride[]): string {
  const ranges = new Set(strides.map(({ range }) => range));
  const phrases = [...ranges].map((range) => {
    const ways = nameWays(strides.filter((stride) => stride.range === range));
    if (range >= ACROSS) return `slides any distance ${ways}`;
    return range === 1 ? `steps one box ${ways}` : `slides up to ${range} boxes ${ways}`;
  });
  return phrases.join(", or ") || "cannot move";
}

function nameWays(strides: readonly Stride[]): string {
  const ways = strides.map(({ dx, dy }) =>
    `${["back", "", "forward"][dy + 1]} ${["left", "", "right"][dx + 1]}`.trim(),
  );
  const group = (all: string[], name: string): string[] =>
    all.every((way) => ways.includes(way)) ? [name] : all.filter((way) => ways.includes(way));
  return list([...group(STRAIGHT, "straight"), ...group(DIAGONAL, "diagonally")], "or");
}
