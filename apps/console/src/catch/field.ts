import { type CatchView, catchGame } from "@games/catch";
import { BLACK, glyph, hasColor, isAscii, paint, WHITE } from "@games/cli/internal/terminal";

/** What a square shows. Where two share a character without colour, the later kind wins. */
const KINDS = ["empty", "plus", "minus", "red", "black", "redHead", "blackHead"] as const;
type Kind = (typeof KINDS)[number];
/** The character for each of those in the game's own drawing. */
const CHARACTERS = ".+-rbRB";

/** A black worm cannot be seen on a dark terminal, so the board is painted. */
const COLORS: Readonly<Record<Kind, number>> = {
  empty: 252,
  plus: 28,
  minus: 91,
  red: 203,
  black: 241,
  redHead: 124,
  blackHead: BLACK,
};

/** The frame takes the colour of the worm with the right of way, as text that reads on any ground. */
export const WORM_INK = [paint.fg(196), paint.fg(244)] as const;

/** A square to two characters: for a tall window. */
export function drawLargeField(view: CatchView): string[] {
  const rows = squaresOf(view).map((row) => row.map(drawLargeSquare).join(""));
  return framed(view, rows, view.size * 2);
}

/** Two squares to a character, one above the other: 30 by 30 in 32 by 17. */
export function drawSmallField(view: CatchView): string[] {
  const squares = squaresOf(view);
  const rows = squares
    .filter((_, y) => y % 2 === 0)
    .map((upper, row) => upper.map((top, x) => drawPair(top, squares[2 * row + 1]?.[x])).join(""));
  return framed(view, rows, view.size);
}

/** A short piece of the worm as the field draws it. */
export function drawSample(seat: 0 | 1): string {
  if (!hasColor) return seat === 0 ? glyph("██R", "##R") : "::B";
  return paint.bg(COLORS.empty).fg(seat === 0 ? 160 : BLACK)(glyph(" ■ ", " # "));
}

/** The game's own drawing decides what lies on top, and for how long a found square shows. */
function squaresOf(view: CatchView): Kind[][] {
  const rows = catchGame.render(view).split("\n", view.size);
  return rows.map((row) => [...row].map((sign) => KINDS[CHARACTERS.indexOf(sign)] ?? "empty"));
}

function drawLargeSquare(kind: Kind): string {
  const shape = shapesOf(kind).charAt(0);
  if (isSign(kind)) return onBoard(kind, `${shape} `);
  if (!hasColor) return shape + shape;
  return paint.bg(COLORS[kind]).fg(WHITE)(kind.endsWith("Head") ? `${shape} ` : "  ");
}

/** `bottom` is missing under the last row of an odd board. */
function drawPair(top: Kind, bottom: Kind | undefined): string {
  const kind = KINDS[Math.max(KINDS.indexOf(top), KINDS.indexOf(bottom ?? "empty"))] ?? "empty";
  if (!hasColor || isAscii() || isSign(kind)) {
    const isMixed = kind === "black" && (top === "red" || bottom === "red");
    const part = top === bottom ? 0 : top === kind ? 1 : 2;
    return onBoard(kind, isMixed ? "%" : shapesOf(kind).charAt(part));
  }
  const ground = (square: Kind): number => COLORS[isSign(square) ? "empty" : square];
  if (top === bottom) return paint.bg(ground(top))(" ");
  const upper = paint.fg(ground(top));
  return (bottom ? upper.bg(ground(bottom)) : upper)("▀");
}

/** Without colour: the kind in a whole character, in its upper half and in its lower half. */
function shapesOf(kind: Kind): string {
  const worms = { red: glyph("█▀▄", '#"m'), black: ":'.", redHead: "RRr", blackHead: "BBb" };
  return { ...worms, empty: "   ", plus: "+++", minus: "---" }[kind];
}

function isSign(kind: Kind): boolean {
  return kind === "plus" || kind === "minus";
}

function onBoard(kind: Kind, text: string): string {
  const color = { red: COLORS.redHead, black: COLORS.blackHead }[kind as string] ?? COLORS[kind];
  return paint.bg(COLORS.empty).fg(color).bold(text);
}

function framed(view: CatchView, rows: readonly string[], columns: number): string[] {
  const color = view.outcome ? paint.dim : WORM_INK[view.rightOfWay];
  const edge = glyph("─", "-").repeat(columns);
  const side = color(glyph("│", "|"));
  return [
    color(`${glyph("┌", "+")}${edge}${glyph("┐", "+")}`),
    ...rows.map((row) => side + row + side),
    color(`${glyph("└", "+")}${edge}${glyph("┘", "+")}`),
  ];
}
