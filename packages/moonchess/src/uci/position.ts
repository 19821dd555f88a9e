import { InputReader, isGameError } from "@games/core";
import { ChessBoard } from "../chess-board";
import { MOVE_LIMIT } from "../moves/constants";
import { drawReason } from "../moves/draw-rules";
import { type GameState, readGame } from "../moves/game-state";
import { legalMoves, positionAfter } from "../moves/position";
import { makeFen, makePosition } from "../notation/fen";
import { moveName, parseMove, squareIn } from "../notation/move-names";
import type { MoonchessView, Move, VariantName } from "../types";
import { splitAt } from "./words";

// In UCI the interface decides draws. So unlike a ChessBoard's, this game goes on while there is a move.

/** The game that the words after `position` lead to. */
export function readPosition(words: readonly string[], variant: VariantName): GameState {
  const [[kind = "", ...fields], moves] = splitAt("moves", words);
  const isStart = kind.toLowerCase() === "startpos" && fields.length === 0;
  if (!isStart && kind.toLowerCase() !== "fen") {
    new InputReader(kind, "position").refuse('takes "startpos" or "fen" and a FEN, then "moves"');
  }
  const start = readGame({ variant, fen: isStart ? undefined : fields.join(" ") });
  return moves.reduce((game, word, index) => {
    try {
      return gameAfter(game, readMove(game, word));
    } catch (error) {
      if (isGameError(error)) error.message = `Move ${index + 1}: ${error.message}`;
      throw error;
    }
  }, start);
}

export function movesOf({ set, position }: GameState): Move[] {
  return legalMoves(set.reach, position).map(([from, to]) => moveName(from, to));
}

/** A legal move, or else a `GameError`. */
export function readMove(game: GameState, word: string): Move {
  const move = parseMove(word);
  if (movesOf(game).includes(move)) return move;
  const fault = new ChessBoard(viewOf(game)).check(game.position.side, move);
  const reason = fault === "game-over" ? "" : ` (${fault})`;
  return new InputReader(move, `"${move}"`, "illegal-action").refuse(`is not legal${reason}`);
}

export function gameAfter(game: GameState, move: Move): GameState {
  const { position, earlier, clock, moveNumber } = game;
  const to = squareIn(move, 2);
  const isCapture = ((position.foe >> to) & 1) === 1;
  return {
    set: game.set,
    position: positionAfter(position, squareIn(move, 0), to),
    earlier: isCapture ? [] : [...earlier, position].slice(-MOVE_LIMIT),
    clock: isCapture ? 0 : clock + 1,
    moveNumber: moveNumber + position.side,
    lastMove: move,
  };
}

/** The game as the search takes it. Where the interface let a draw pass, its counts start again. */
export function viewOf(game: GameState): MoonchessView {
  const isDrawn = drawReason(game.position, game.clock, game.earlier) !== null;
  const board = new ChessBoard({
    variant: game.set.variant,
    fen: makeFen({ ...game, clock: game.clock >= MOVE_LIMIT ? 0 : game.clock }),
  });
  return { ...board.view(), earlier: isDrawn ? [] : game.earlier.map(makePosition) };
}
