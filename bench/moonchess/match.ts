import { createRng } from "@games/core";
import { ChessBoard, type Move, type VariantName } from "@games/moonchess";
import { meanAndError } from "../lib/measure";

const OPENING_PLIES = 4;

/** One side of a match. */
export interface Contestant {
  newGame(): void | Promise<void>;
  /** `moves` led from the start to `board`. */
  choose(moves: readonly Move[], board: ChessBoard): Move | Promise<Move>;
}

/** From the first contestant's side. `error` is the standard error of `score`, over pairs. */
export interface MatchResult {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly score: number;
  readonly error: number;
}

/** Plays each of `pairs` different random openings with both colours. `ChessBoard` is the referee. */
export async function playMatch(
  contestants: readonly [Contestant, Contestant],
  { pairs, seed, variant }: { pairs: number; seed: string; variant: VariantName },
): Promise<MatchResult> {
  const games: number[][] = [];
  for (const opening of drawOpenings(variant, pairs, seed)) {
    const [first, second] = contestants;
    const asPlayer1 = await playGame([first, second], variant, opening);
    games.push([asPlayer1, 1 - (await playGame([second, first], variant, opening))]);
  }
  const count = (points: number): number => games.flat().filter((got) => got === points).length;
  const { mean, error } = meanAndError(games.map(([a = 0, b = 0]) => (a + b) / 2));
  return { wins: count(1), draws: count(0.5), losses: count(0), score: mean, error };
}

export function describeMatch({ wins, draws, losses, score, error }: MatchResult): string {
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  return `${percent(score)} ± ${percent(error)} (+${wins} =${draws} -${losses})`;
}

function drawOpenings(variant: VariantName, count: number, seed: string): Move[][] {
  const rng = createRng(seed);
  const openings = new Map<string, Move[]>();
  while (openings.size < count) {
    const board = new ChessBoard({ variant });
    const moves: Move[] = [];
    while (moves.length < OPENING_PLIES && !board.outcome) {
      const legal = board.legalActions(board.turn);
      moves.push(legal[rng.int(legal.length)] as Move);
      board.step(moves.slice(-1));
    }
    if (!board.outcome) openings.set(board.fen, moves);
  }
  return [...openings.values()];
}

/** Player 1's points. An illegal move throws. */
async function playGame(
  players: readonly Contestant[],
  variant: VariantName,
  opening: readonly Move[],
): Promise<number> {
  for (const player of players) await player.newGame();
  const board = new ChessBoard({ variant });
  const moves: Move[] = [];
  while (!board.outcome) {
    const player = players[board.turn] as Contestant;
    const move = opening[moves.length] ?? (await player.choose(moves, board));
    board.step([move]);
    moves.push(move);
  }
  return board.outcome.winner === null ? 0.5 : 1 - board.outcome.winner;
}
