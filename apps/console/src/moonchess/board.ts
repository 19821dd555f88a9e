import { BLACK, glyph, hasColor, isAscii, paint, WHITE } from "@games/cli/internal/terminal";
import type { Layout } from "@games/cli/internal/ui";
import type { ChessBox, ChessPiece, Selection } from "@games/moonchess";

/** The boxes along a side. */
export const SIZE = 5;

/** How a board is looked at. */
export interface Viewpoint {
  readonly selection: Selection;
  /** Whether Player 2 sits at the bottom. */
  readonly isFlipped: boolean;
  /** The cursor's column and row as drawn. */
  readonly cursor?: { readonly x: number; readonly y: number } | null;
}

type Mark = "selected" | "target" | "check" | "last";

/** A box, and what is drawn over it. */
interface Tile {
  readonly piece: ChessPiece | null;
  readonly mark: Mark | undefined;
  readonly isCursor: boolean;
  readonly ground: typeof paint;
}

/** The columns of the rank numbers. */
const LEFT = 2;
const SYMBOLS = { sun: "☀", moon: "☾", star: "★" };
/** Around a box's content, so that no mark depends on colour. */
const BRACKETS = { selected: "[]", target: "()", check: "!!", last: "''" };
/** On a light box, then on a dark one. */
const GROUNDS: Readonly<Record<Mark | "plain", readonly [number, number]>> = {
  plain: [180, 137],
  selected: [71, 71],
  target: [114, 108],
  check: [167, 167],
  last: [186, 143],
};
/** The colour of a target's dot. */
const DOT = 22;
/** The columns of a large or ruled box, inside its frame or lines. */
const INSIDE = 5;

/** The large drawing of the board, and the small one. A click's target is `"x,y"` as drawn. */
export function boardLayouts(viewpoint: Viewpoint): [Layout, Layout] {
  const large = hasColor ? drawGrid(viewpoint, INSIDE + 2, 3, drawLargeBox) : drawRuled(viewpoint);
  return [large, drawGrid(viewpoint, 3, 1, drawSmallBox)];
}

/** A piece's symbol and its letter, which is a capital for Player 1. */
function labelOf(piece: ChessPiece): string {
  return isAscii() ? ` ${piece.letter} ` : `${SYMBOLS[piece.kind]} ${piece.letter}`;
}

function drawGrid(
  { selection, isFlipped, cursor }: Viewpoint,
  boxWidth: number,
  boxHeight: number,
  drawBox: (tile: Tile) => string[],
): Layout {
  const boxes = isFlipped ? [...selection.board.boxes].reverse() : selection.board.boxes;
  const lines = Array.from({ length: SIZE }, (_, y) => {
    const rank = boxes.slice(y * SIZE, (y + 1) * SIZE);
    const drawn = rank.map((box, x) => {
      const mark = markOf(selection, box);
      // A corner is dark, whichever way the board is turned.
      const ground = paint.bg(GROUNDS[mark ?? "plain"][(x + y) % 2 === 0 ? 1 : 0]);
      const isCursor = cursor?.x === x && cursor.y === y;
      return drawBox({ piece: box.piece, mark, ground, isCursor });
    });
    return Array.from({ length: boxHeight }, (_, line) => {
      const label = line === Math.floor(boxHeight / 2) ? rank[0]?.square.charAt(1) : " ";
      return `${paint.dim(label)} ${drawn.map((box) => box[line]).join("")}`;
    });
  }).flat();
  const indent = " ".repeat(Math.floor(boxWidth / 2));
  const files = boxes.slice(0, SIZE).map(({ square }) => (indent + square[0]).padEnd(boxWidth));
  return {
    lines: [...lines, paint.dim(" ".repeat(LEFT) + files.join("").trimEnd())],
    targetAt: (column, row) =>
      `${Math.floor((column - LEFT) / boxWidth)},${Math.floor(row / boxHeight)}`,
  };
}

/** Without colour, lines part the boxes. Each box takes in the lines above it and to its left. */
function drawRuled(viewpoint: Viewpoint): Layout {
  const bar = glyph("│", "|");
  const dashes = glyph("─", "-").repeat(INSIDE);
  const { lines, targetAt } = drawGrid(viewpoint, INSIDE + 1, 2, (tile) => {
    const [open, close] = bracketsOf(tile);
    return ["", bar + open + (tile.piece ? labelOf(tile.piece) : "   ") + close];
  });
  const rule = (joints: string): string => {
    const [left, middle, right] = glyph(joints, "+++");
    return `${" ".repeat(LEFT)}${left}${Array(SIZE).fill(dashes).join(middle)}${right}`;
  };
  const ranks = lines.slice(0, -1).map((line, row) => {
    if (row % 2 === 1) return line + bar;
    return rule(row === 0 ? "┌┬┐" : "├┼┤");
  });
  return { lines: [...ranks, rule("└┴┘"), ...lines.slice(-1)], targetAt };
}

/** Three lines of seven columns: a piece or a target's dot, framed by the cursor's or a mark's signs. */
function drawLargeBox({ piece, mark, isCursor, ground }: Tile): string[] {
  const sign = ground.fg(BLACK).bold;
  const blank = " ".repeat(INSIDE);
  const dot = mark === "target" ? `  ${glyph("●", "*")}  ` : blank;
  const body = ground.fg(piece?.seat === 0 ? WHITE : BLACK);
  const edge = (half: string): string => body(glyph(half, " ").repeat(INSIDE));
  const inside = piece
    ? [edge("▄"), faceOf(piece, ` ${labelOf(piece)} `), edge("▀")]
    : [blank, dot, blank].map((line) => ground.fg(DOT)(line));
  const [top, bottom] = isCursor ? [glyph("┏┓", "++"), glyph("┗┛", "++")] : ["  ", "  "];
  const sides = mark && mark !== "last" && piece ? BRACKETS[mark] : "  ";
  return [top, sides, bottom].map(([left, right], row) => sign(left) + inside[row] + sign(right));
}

function drawSmallBox(tile: Tile): string[] {
  const sign = tile.ground.fg(BLACK).bold;
  const [open = "", close = ""] = bracketsOf(tile);
  if (!tile.piece) return [sign(open + glyph("·", ".") + close)];
  return [sign(open) + faceOf(tile.piece, tile.piece.letter) + sign(close)];
}

/** Player 1's pieces are white, and Player 2's black. */
function faceOf({ seat }: ChessPiece, text: string): string {
  return (seat === 0 ? paint.bg(WHITE).fg(BLACK) : paint.bg(BLACK).fg(WHITE)).bold(text);
}

function markOf({ board, selected, targets, player }: Selection, box: ChessBox): Mark | undefined {
  if (box === selected) return "selected";
  if (targets.includes(box)) return "target";
  if (board.inCheck && box === player.starBox) return "check";
  return board.lastMove?.includes(box.square) ? "last" : undefined;
}

function bracketsOf({ mark, isCursor }: Tile): string {
  if (isCursor) return "><";
  return mark ? BRACKETS[mark] : "  ";
}
