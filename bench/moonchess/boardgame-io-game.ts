// The default variant, written for boardgame.io as a careful user of it would: a flat board, rays
// worked out once, no undo, and no more move generation than each question needs.

/** A box holds 0, or a piece: above 0 for Player 1, below 0 for Player 2. */
const STAR = 1;
const SUN = 2;
const MOON = 3;
const MOVE_LIMIT = 50;

/** The game's `G`. Box 0 is a1, box 4 is a5 and box 24 is e5. */
export interface MoonchessState {
  boxes: number[];
  /** 1 when Player 1 is to move, and -1 for Player 2. */
  side: number;
  /** Each position since the last capture, the present one last. */
  seen: string[];
}

/** A move as `ai.enumerate` lists it. */
export interface MoonchessMove {
  move: "move";
  args: [from: number, to: number];
}

/** For each box, the boxes along each direction, with the kind of piece that slides that way. */
const RAYS = Array.from({ length: 25 }, (_, box) =>
  [0, 1, 2, 3, 5, 6, 7, 8].map((direction) => {
    const dx = Math.floor(direction / 3) - 1;
    const dy = (direction % 3) - 1;
    const path: number[] = [];
    let x = Math.floor(box / 5) + dx;
    let y = (box % 5) + dy;
    for (; x >= 0 && x < 5 && y >= 0 && y < 5; x += dx, y += dy) path.push(x * 5 + y);
    return { slider: dx === 0 || dy === 0 ? SUN : MOON, path };
  }),
);

function isInCheck(boxes: readonly number[], side: number): boolean {
  for (const { slider, path } of RAYS[boxes.indexOf(side * STAR)] ?? []) {
    for (const box of path) {
      const attacker = (boxes[box] as number) * -side;
      if (attacker === slider || (attacker === STAR && box === path[0])) return true;
      if (attacker !== 0) break;
    }
  }
  return false;
}

/** Where the piece on `from` could go if its Star did not matter. */
function targetsOf(boxes: readonly number[], side: number, from: number): number[] {
  const kind = (boxes[from] ?? 0) * side;
  const targets: number[] = [];
  if (kind <= 0) return targets;
  for (const { slider, path } of RAYS[from] ?? []) {
    if (kind !== slider && kind !== STAR) continue;
    for (const box of path) {
      if ((boxes[box] as number) * side <= 0) targets.push(box);
      if (boxes[box] !== 0 || kind === STAR) break;
    }
  }
  return targets;
}

/** Tries the move on `boxes`, and takes it back. */
function isSafe(boxes: number[], side: number, from: number, to: number): boolean {
  const taken = boxes[to] as number;
  boxes[to] = boxes[from] as number;
  boxes[from] = 0;
  const safe = !isInCheck(boxes, side);
  boxes[from] = boxes[to];
  boxes[to] = taken;
  return safe;
}

function legalMoves({ boxes, side }: MoonchessState, most = Infinity): MoonchessMove[] {
  const scratch = [...boxes];
  const moves: MoonchessMove[] = [];
  for (let from = 0; from < scratch.length; from++) {
    if ((scratch[from] as number) * side <= 0) continue;
    for (const to of targetsOf(scratch, side, from)) {
      if (!isSafe(scratch, side, from, to)) continue;
      if (moves.push({ move: "move", args: [from, to] }) === most) return moves;
    }
  }
  return moves;
}

function keyOf(boxes: readonly number[], side: number): string {
  return String.fromCharCode(70 + side, ...boxes.map((piece) => 70 + piece));
}

function setup(): MoonchessState {
  const edge = [SUN, MOON, 0, -MOON, -SUN];
  const empty = [0, 0, 0, 0, 0];
  const boxes = [...edge, ...empty, STAR, 0, 0, 0, -STAR, ...empty, ...edge];
  return { boxes, side: 1, seen: [keyOf(boxes, 1)] };
}

/** Returns the next state, which spares boardgame.io most of its tracking of changes. */
function move({ G }: { G: MoonchessState }, from: number, to: number): MoonchessState | string {
  const { side } = G;
  const boxes = G.boxes.slice();
  const isLegal = targetsOf(boxes, side, from).includes(to) && isSafe(boxes, side, from, to);
  if (!isLegal) return "INVALID_MOVE";
  const earlier = boxes[to] === 0 ? G.seen : [];
  boxes[to] = boxes[from] as number;
  boxes[from] = 0;
  return { boxes, side: -side, seen: [...earlier, keyOf(boxes, -side)] };
}

function endIf({ G }: { G: MoonchessState }): { winner: string } | { draw: true } | undefined {
  if (legalMoves(G, 1).length === 0) return { winner: G.side === 1 ? "1" : "0" };
  const now = G.seen.at(-1);
  const isDrawn =
    G.seen.filter((key) => key === now).length >= 3 ||
    G.seen.length > MOVE_LIMIT ||
    G.boxes.every((piece) => Math.abs(piece) <= STAR);
  return isDrawn ? { draw: true } : undefined;
}

/** The game object, for boardgame.io's `Client` and its bots. */
export const moonchessGame = {
  name: "moonchess",
  disableUndo: true,
  setup,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { move },
  endIf,
  ai: { enumerate: (G: MoonchessState): MoonchessMove[] => legalMoves(G) },
};

/** The action that `moonchessRules` has for a move's `args`, such as `"a2b3"`. */
export function actionOf(args: readonly number[]): string {
  return args.map((box) => `${"abcde"[Math.floor(box / 5)]}${(box % 5) + 1}`).join("");
}
