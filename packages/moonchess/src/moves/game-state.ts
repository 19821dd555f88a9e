import { InputReader } from "@games/core";
import { type Fen, makeFen, parseFen, parsePosition } from "../notation/fen";
import { isMove } from "../notation/move-names";
import { type PieceSet, readVariant } from "../pieces/variants";
import type { MoonchessOptions, MoonchessOutcome, Move } from "../types";
import { MOVE_LIMIT } from "./constants";
import { captures, isSamePosition, type Position, positionAfter } from "./position";

const OPTION_KEYS = ["variant", "fen"] as const;
const VIEW_KEYS = ["variant", "fen", "earlier", "turn", "inCheck", "lastMove", "outcome"] as const;

/** How a game stands, whatever its variant. */
export interface Situation extends Fen {
  /** The earlier positions since the last capture, oldest first. */
  earlier: Position[];
}

/** All that the rest of a game depends on. */
export interface GameState extends Situation {
  readonly set: PieceSet;
  lastMove: Move | null;
}

export function parseOptions(input: unknown): MoonchessOptions {
  const { variant, fen } = new InputReader(input).fields(OPTION_KEYS);
  const set = readVariant(variant);
  const start = readStart(set, fen);
  return { variant: set.variant, fen: start === set.start ? set.definition.start : makeFen(start) };
}

/**
 * Reads options, a view or a FEN of the default variant. A view's `turn`, `inCheck` and `outcome`
 * are not read, as they follow from the rest.
 */
export function readGame(source: unknown): GameState {
  const reader = new InputReader(typeof source === "string" ? { fen: source } : source);
  const isView = typeof source === "object" && source !== null && "earlier" in source;
  const view = isView ? reader.fields(VIEW_KEYS) : null;
  const earlier = view?.earlier.list(0, MOVE_LIMIT).map(parsePosition) ?? [];
  const lastMove = (view?.lastMove.value ?? null) as Move | null;
  if (lastMove !== null && !isMove(lastMove)) view?.lastMove.expected("a move or null");
  const { variant, fen } = view ?? reader.fields(OPTION_KEYS);
  const set = readVariant(variant);
  const { position, clock, moveNumber } = readStart(set, fen);
  return { set, position, clock, moveNumber, earlier, lastMove };
}

function readStart({ definition, start, reach }: PieceSet, fen: InputReader): Fen {
  return fen.value === undefined || fen.value === definition.start ? start : parseFen(fen, reach);
}

/** It names each field, since a spread is much slower. */
export function copyGame(game: GameState): GameState {
  const { set, position, clock, moveNumber, earlier, lastMove } = game;
  return { set, position, clock, moveNumber, earlier: earlier.slice(), lastMove };
}

/** Changes the game by a legal move, and returns it. */
export function advance(game: Situation, move: number): Situation {
  const { position } = game;
  const isCapture = captures(position, move);
  if (isCapture) game.earlier = [];
  else game.earlier.push(position);
  game.clock = isCapture ? 0 : game.clock + 1;
  game.moveNumber += position.side;
  game.position = positionAfter(position, move);
  return game;
}

/** Why a game in which the side to move has a legal move is drawn, if it is. */
export function drawReason(game: Situation): MoonchessOutcome["reason"] | null {
  const { position, clock, earlier } = game;
  let occurrences = 1;
  // Only every second position has the same side to move.
  for (let index = earlier.length - 2; index >= 0; index -= 2) {
    if (isSamePosition(earlier[index] as Position, position)) occurrences++;
  }
  if (occurrences >= 3) return "repetition";
  if (clock >= MOVE_LIMIT) return "move-limit";
  return (position.suns | position.moons) === 0 ? "bare-stars" : null;
}
