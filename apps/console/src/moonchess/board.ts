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

/** The columns of the rank numbers. */
const LEFT = 2;
const SYMBOLS = { sun: "☀", moon: "☾", star: "★" };
/** Around a box's content, so that no mark depends on colour. */
const BRACKETS: Readonly<Record<Mark | "cursor", string>> = {
  cursor: "><",
  selected: "[]",
  target: "()",
  check: "!!",
  last: "''",
};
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

/** The board from the largest drawing to the smallest. A click's target is `"x,y"` as drawn. */
export function boardLayouts(viewpoint: Viewpoint): Layout[] {
  const small = drawGrid(viewpoint, 3, 1, (box, isCursor) => [
    drawSmallBox(viewpoint, box, isCursor),
  ]);
  if (!hasColor) return [drawRuled(viewpoint), small];
  return [
    drawGrid(viewpoint, INSIDE + 2, 3, (box, isCursor) => drawLargeBox(viewpoint, box, isCursor)),
    small,
  ];
}

/** The place on the board, or off it, that is drawn at this column and row. */
export function placeAt({ isFlipped }: Viewpoint, x: number, y: number): { x: number; y: number } {
  return isFlipped ? { x: SIZE - 1 - x, y: SIZE - 1 - y } : { x, y };
}

/** A piece's symbol and its letter, which is a capital for Player 1. */
function labelOf(piece: ChessPiece): string {
  return isAscii() ? ` ${piece.letter} ` : `${SYMBOLS[piece.kind]} ${piece.letter}`;
}

function drawGrid(
  viewpoint: Viewpoint,
  boxWidth: number,
  boxHeight: number,
  drawBox: (box: ChessBox, isCursor: boolean) => string[],
): Layout {
  const { boxes } = viewpoint.selection.board;
  const inOrder = viewpoint.isFlipped ? [...boxes].reverse() : boxes;
  const lines = Array.from({ length: SIZE }, (_, y) => {
    const rank = inOrder.slice(y * SIZE, (y + 1) * SIZE);
    const drawn = rank.map((box, x) =>
      drawBox(box, viewpoint.cursor?.x === x && viewpoint.cursor.y === y),
    );
    return Array.from({ length: boxHeight }, (_, line) => {
      const label = line === Math.floor(boxHeight / 2) ? rank[0]?.square.charAt(1) : " ";
      return `${paint.dim(label)} ${drawn.map((box) => box[line]).join("")}`;
    });
  }).flat();
  const files = inOrder.slice(0, SIZE).map(({ square }) =>
    square
      .charAt(0)
      .padStart(Math.floor(boxWidth / 2) + 1)
      .padEnd(boxWidth),
  );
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
  const { lines, targetAt } = drawGrid(viewpoint, INSIDE + 1, 2, (box, isCursor) => {
    const content = box.piece ? labelOf(box.piece) : "   ";
    return ["", bar + bracket(content, isCursor ? "cursor" : markOf(viewpoint, box))];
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
function drawLargeBox(viewpoint: Viewpoint, box: ChessBox, isCursor: boolean): string[] {
  const mark = markOf(viewpoint, box);
  const ground = paint.bg(groundOf(box, mark));
  const sign = ground.fg(BLACK).bold;
  const blank = " ".repeat(INSIDE);
  const dot = mark === "target" ? `  ${glyph("●", "*")}  ` : blank;
  const inside = box.piece
    ? drawLargePiece(box.piece, ground)
    : [blank, dot, blank].map((line) => ground.fg(DOT)(line));
  const [top, bottom] = isCursor ? [glyph("┏┓", "++"), glyph("┗┛", "++")] : ["  ", "  "];
  const sides = mark && mark !== "last" && box.piece ? BRACKETS[mark] : "  ";
  return [top, sides, bottom].map(([left, right], row) => sign(left) + inside[row] + sign(right));
}

function drawLargePiece(piece: ChessPiece, ground: typeof paint): string[] {
  const { body, letter } = coloursOf(piece);
  const edge = (half: string): string => ground.fg(body)(glyph(half, " ").repeat(INSIDE));
  const face = paint.bg(body).fg(letter).bold;
  return [edge("▄"), face(` ${labelOf(piece)} `), edge("▀")];
}

/** Player 1's pieces are white, and Player 2's black. */
function coloursOf({ seat }: ChessPiece): { body: number; letter: number } {
  return seat === 0 ? { body: WHITE, letter: BLACK } : { body: BLACK, letter: WHITE };
}

function drawSmallBox(viewpoint: Viewpoint, box: ChessBox, isCursor: boolean): string {
  const mark = markOf(viewpoint, box);
  const ground = paint.bg(groundOf(box, mark)).fg(BLACK).bold;
  const [open = "", close = ""] = bracket("", isCursor ? "cursor" : mark);
  if (!box.piece) return ground(open + glyph("·", ".") + close);
  const { body, letter } = coloursOf(box.piece);
  return ground(open) + paint.bg(body).fg(letter).bold(box.piece.letter) + ground(close);
}

function markOf({ selection }: Viewpoint, box: ChessBox): Mark | undefined {
  const { board, selected, targets, player } = selection;
  if (box === selected) return "selected";
  if (targets.includes(box)) return "target";
  if (board.inCheck && box === player.starBox) return "check";
  return board.lastMove?.includes(box.square) ? "last" : undefined;
}

function groundOf({ coordinate }: ChessBox, mark: Mark | undefined): number {
  return GROUNDS[mark ?? "plain"][(coordinate.x + coordinate.y) % 2 === 0 ? 1 : 0];
}

function bracket(content: string, mark: Mark | "cursor" | undefined): string {
  const [open, close] = mark ? BRACKETS[mark] : "  ";
  return `${open}${content}${close}`;
}
