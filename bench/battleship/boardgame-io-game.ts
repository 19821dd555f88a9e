// Classic Battleship for boardgame.io, written for speed: flat arrays, no undo, no `playerView`.

export const SIDE = 10;
export const SQUARES = SIDE * SIDE;
export const FLEET = [5, 4, 3, 3, 2];
/** boardgame.io's constant of the same name. */
const INVALID_MOVE = "INVALID_MOVE";

/** Each array holds seat 0's ocean or fleet, and then seat 1's. */
export interface BattleshipState {
  /** The index of the ship on each square, or -1. */
  ships: number[];
  struck: boolean[];
  /** Each ship's squares that are not hit. */
  unhit: number[];
  afloat: number[];
  placed: number;
  answer: "miss" | "hit" | "sunk" | null;
}

interface Context {
  G: BattleshipState;
  ctx: { currentPlayer: string };
  random: { Number(): number };
}

/** Uniform over whole layouts, as ours is: it starts afresh at a clash. */
function randomOcean(random: Context["random"]): number[] {
  for (;;) {
    const ocean = new Array<number>(SQUARES).fill(-1);
    const fits = FLEET.every((length, ship) => {
      const pick = Math.floor(random.Number() * 2 * SIDE * (SIDE - length + 1));
      const [along, aside] = pick % 2 ? [1, SIDE] : [SIDE, 1];
      const first = ((pick >> 1) % SIDE) * aside + Math.floor(pick / 2 / SIDE) * along;
      for (let part = 0; part < length; part++) {
        if (ocean[first + part * along] !== -1) return false;
        ocean[first + part * along] = ship;
      }
      return true;
    });
    if (fits) return ocean;
  }
}

function auto({ G, ctx, random }: Context): string | undefined {
  if (G.placed === 2) return INVALID_MOVE;
  G.ships.splice(Number(ctx.currentPlayer) * SQUARES, SQUARES, ...randomOcean(random));
  G.placed++;
  return undefined;
}

function fire({ G, ctx }: Context, square: number): string | undefined {
  const target = 1 - Number(ctx.currentPlayer);
  const at = target * SQUARES + square;
  const onBoard = Number.isInteger(square) && square >= 0 && square < SQUARES;
  if (G.placed < 2 || !onBoard || G.struck[at]) return INVALID_MOVE;
  G.struck[at] = true;
  const ship = G.ships[at] as number;
  if (ship < 0) G.answer = "miss";
  else G.answer = --(G.unhit[target * FLEET.length + ship] as number) > 0 ? "hit" : "sunk";
  if (G.answer === "sunk") (G.afloat[target] as number)--;
  return undefined;
}

/** The squares at which this seat may fire. */
export function openSquares({ struck }: BattleshipState, seat: number): number[] {
  const open: number[] = [];
  for (let square = 0; square < SQUARES; square++) {
    if (!struck[(1 - seat) * SQUARES + square]) open.push(square);
  }
  return open;
}

export const battleshipGame = {
  disableUndo: true,
  setup: (): BattleshipState => ({
    ships: new Array<number>(2 * SQUARES).fill(-1),
    struck: new Array<boolean>(2 * SQUARES).fill(false),
    unhit: [...FLEET, ...FLEET],
    afloat: [FLEET.length, FLEET.length],
    placed: 0,
    answer: null,
  }),
  moves: { auto, fire },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }: Context): { winner: number } | undefined =>
    G.afloat.includes(0) ? { winner: 1 - G.afloat.indexOf(0) } : undefined,
};
