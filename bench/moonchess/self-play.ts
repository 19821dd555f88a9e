import type { Rng } from "@games/core";
import {
  ChessBoard,
  createEndgames,
  type Move,
  Searcher,
  type SearchResult,
  type Square,
  type VariantName,
} from "../../packages/moonchess/src/index";
import { expectation } from "../../packages/moonchess/src/search/scores";

/** A quiet position, and the share of the point that its side to move went on to earn. */
export interface Sample {
  readonly fen: string;
  readonly share: number;
}

/** Random moves lead to the lopsided positions that a search meets and good play never does. */
const RANDOM_SHARE = 0.06;
/** How much of a position's label comes from the play after it, and not from its own search. */
const HINDSIGHT = 0.75;
/** A game is cut off once it has been this long without a capture, or decided. */
const IDLE_PLIES = 16;
const DECIDED_PLIES = 4;

interface Ply extends Sample {
  readonly isQuiet: boolean;
  readonly isRandom: boolean;
}

/** Plays the engine against itself, with `nodes` a move, until there are `count` samples. */
export function playSamples(
  variant: VariantName,
  count: number,
  nodes: number,
  rng: Rng,
): Sample[] {
  const searcher = new Searcher({ megabytes: 1, endgames: createEndgames(variant) });
  const samples: Sample[] = [];
  while (samples.length < count) {
    let later: number | null = null;
    for (const ply of playGame(variant, searcher, nodes, rng).reverse()) {
      const hindsight: number = later === null || ply.isRandom ? ply.share : 1 - later;
      later = ply.share + HINDSIGHT * (hindsight - ply.share);
      if (ply.isQuiet) samples.push({ fen: ply.fen, share: later });
    }
  }
  return samples;
}

function playGame(variant: VariantName, searcher: Searcher, nodes: number, rng: Rng): Ply[] {
  const board = new ChessBoard({ variant });
  const randomMove = (): Move => {
    const moves = board.legalActions(board.turn);
    return moves[rng.int(moves.length)] as Move;
  };
  for (let plies = 2 + rng.int(7); plies > 0 && !board.outcome; plies--) board.step([randomMove()]);
  const plies: Ply[] = [];
  for (let decided = 0; !board.outcome && decided < DECIDED_PLIES; ) {
    const view = board.view();
    if (view.earlier.length >= IDLE_PLIES) break;
    const result = searcher.search(view, { nodes });
    const best = result.move as Move;
    const isQuiet = !board.inCheck && board.pieceAt(best.slice(2) as Square) === null;
    const isRandom = rng.float() < RANDOM_SHARE;
    plies.push({ fen: view.fen, share: shareOf(result), isQuiet, isRandom });
    if (result.winIn !== null || board.players.flatMap(({ pieces }) => pieces).length < 5)
      decided++;
    board.step([isRandom ? randomMove() : best]);
  }
  return plies;
}

/** A distant win counts a little less, so that the weights lead toward the end. */
function shareOf({ score, winIn }: SearchResult): number {
  if (winIn === null) return expectation(score);
  return (winIn > 0 ? 1 : 0) - Math.sign(winIn) * Math.min(Math.abs(winIn), 25) * 0.002;
}
