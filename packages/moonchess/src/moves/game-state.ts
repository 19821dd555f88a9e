import { InputReader } from "@games/core";
import { type Fen, makeFen, parseFen, parsePosition } from "../notation/fen";
import { isMove } from "../notation/move-names";
import { type PieceSet, readVariant } from "../pieces/variants";
import type { MoonchessOptions, Move } from "../types";
import { MOVE_LIMIT } from "./constants";
import type { Position } from "./position";

const OPTION_KEYS = ["variant", "fen"] as const;
const VIEW_KEYS = ["variant", "fen", "earlier", "turn", "inCheck", "lastMove", "outcome"] as const;

/** All that the rest of a game depends on. */
export interface GameState extends Fen {
  readonly set: PieceSet;
  /** The earlier positions since the last capture, oldest first. */
  readonly earlier: Position[];
  readonly lastMove: Move | null;
}

export function parseOptions(input: unknown): MoonchessOptions {
  const { variant, fen } = new InputReader(input).fields(OPTION_KEYS);
  const { variant: resolved, definition, reach } = readVariant(variant);
  const isStart = fen.value === undefined || fen.value === definition.start;
  return { variant: resolved, fen: isStart ? definition.start : makeFen(parseFen(fen, reach)) };
}

/**
 * Reads options, a view or a FEN of the default variant. A view's `turn`, `inCheck` and `outcome`
 * are not read, as they follow from the rest.
 */
export function readGame(source: unknown): GameState {
  const reader = new InputReader(typeof source === "string" ? { fen: source } : source);
  if (typeof source !== "object" || source === null || !("earlier" in source)) {
    return readFields(reader.fields(OPTION_KEYS), [], null);
  }
  const fields = reader.fields(VIEW_KEYS);
  const earlier = fields.earlier.list(0, MOVE_LIMIT).map(parsePosition);
  const { value: lastMove = null } = fields.lastMove;
  if (lastMove === null || isMove(lastMove)) return readFields(fields, earlier, lastMove);
  return fields.lastMove.expected("a move or null");
}

function readFields(
  { variant, fen }: Record<"variant" | "fen", InputReader>,
  earlier: Position[],
  lastMove: Move | null,
): GameState {
  const set = readVariant(variant);
  const isStart = fen.value === undefined || fen.value === set.definition.start;
  const { position, clock, moveNumber } = isStart ? set.start : parseFen(fen, set.reach);
  return { set, position, clock, moveNumber, earlier, lastMove };
}
