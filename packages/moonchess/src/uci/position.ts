import { InputReader, isGameError } from "@games/core";
import { ChessBoard } from "../chess-board";
import { MOVE_LIMIT } from "../moves/constants";
import { advance, drawReason, type GameState, readGame } from "../moves/game-state";
import { legalMoves } from "../moves/position";
import { makeFen, makePosition } from "../notation/fen";
import { moveCode, moveName, parseMove } from "../notation/move-names";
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
  const game = readGame({ variant, fen: isStart ? undefined : fields.join(" ") });
  for (const [index, word] of moves.entries()) {
    try {
      advance(game, moveCode(readMove(game, word)));
    } catch (error) {
      if (isGameError(error)) error.message = `Move ${index + 1}: ${error.message}`;
      throw error;
    }
  }
  return game;
}

export function movesOf({ set, position }: GameState): Move[] {
  return legalMoves(set.reach, position).map(moveName);
}

/** A legal move, or else a `GameError`. */
export function readMove(game: GameState, word: string): Move {
  const move = parseMove(word);
  if (movesOf(game).includes(move)) return move;
  const fault = new ChessBoard(viewOf(game)).check(game.position.side, move);
  const reason = fault === "game-over" ? "" : ` (${fault})`;
  return new InputReader(move, `"${move}"`, "illegal-action").refuse(`is not legal${reason}`);
}

/** The game as the search takes it. Where the interface let a draw pass, its counts start again. */
export function viewOf(game: GameState): Pick<MoonchessView, "variant" | "fen" | "earlier"> {
  return {
    variant: game.set.variant,
    fen: makeFen({ ...game, clock: game.clock >= MOVE_LIMIT ? 0 : game.clock }),
    earlier: drawReason(game) ? [] : game.earlier.map(makePosition),
  };
}
