import { GameError, InputReader } from "@games/core";
import { drawReason } from "../moves/draw-rules";
import { type GameState, readGame } from "../moves/game-state";
import { legalMoves, positionAfter } from "../moves/position";
import { parseFen } from "../notation/fen";
import { moveName } from "../notation/move-names";
import { isSameReach } from "../pieces/variants";
import type { MoonchessView } from "../types";
import { DRAW, TableSet } from "./table-set";
import type { ExactMove, ExactValue, TableSource, Tables } from "./types";

// Hides the set from the public type. Registered, so that it is the same in both builds.
const SET = /* @__PURE__ */ Symbol.for("@games/moonchess.TableSet");
const OPPOSITE = { win: "loss", draw: "draw", loss: "win" } as const;

/** As much of a game as its value depends on. */
export type Situation = Pick<GameState, "position" | "clock" | "earlier">;

/**
 * Opens the tables that {@link solveTables} put in a store. They stay there, and a look-up reads a
 * few kilobytes. Throws if there are none, or if one is cut short or foreign. A look-up, and so a
 * search or a bot, throws if what it reads is damaged. A table whose checksums are missing is
 * checked whole when it is first used.
 */
export function openTables(store: TableSource): Tables {
  const set = new TableSet(store);
  const read = (source: MoonchessView | string): Situation => {
    if (typeof source === "string") {
      return { ...parseFen(new InputReader(source, "The FEN"), set.reach), earlier: [] };
    }
    const game = readGame(source);
    fitting(set, game.set.reach);
    return game;
  };
  const tables: Tables = {
    pieces: set.pieces,
    probe(source): ExactValue | null {
      const game = read(source);
      return set.covers(game.position) ? exactValue(set, game) : null;
    },
    probeMoves: (source) => exactMoves(set, read(source)),
  };
  return Object.freeze(Object.defineProperty(tables, SET, { value: set }));
}

/** Every legal move, best first: the quickest win, or the longest defence. */
export function exactMoves(set: TableSet, game: Situation): ExactMove[] | null {
  const { position, clock, earlier } = game;
  if (!set.covers(position)) return null;
  if (drawReason(position, clock, earlier)) return [];
  const moves = legalMoves(set.reach, position).map(([from, to]): ExactMove => {
    const isCapture = ((position.foe >> to) & 1) === 1;
    const { result, plies } = exactValue(set, {
      position: positionAfter(position, from, to),
      clock: isCapture ? 0 : clock + 1,
      earlier: isCapture ? [] : [...earlier, position],
    });
    const distance = plies === null ? null : isCapture ? 1 : plies + 1;
    return { move: moveName(from, to), result: OPPOSITE[result], plies: distance };
  });
  return moves.sort((a, b) => meritOf(b) - meritOf(a));
}

/** Greater for a better value. */
export function meritOf({ result, plies }: ExactValue): number {
  if (plies === null) return 0;
  return (result === "win" ? 1 : -1) / (1 + plies);
}

function exactValue(set: TableSet, { position, clock, earlier }: Situation): ExactValue {
  const value = set.value(position, clock);
  return value.plies !== 0 && drawReason(position, clock, earlier) ? DRAW : value;
}

/** The set inside an option's tables, if it has any. */
export function readTables(input: InputReader): TableSet | null {
  const { value } = input;
  if (value === undefined) return null;
  const hasSet = typeof value === "object" && value !== null && SET in value;
  return hasSet ? (value[SET] as TableSet) : input.expected("what openTables returns");
}

/** The same tables, which must be for pieces that move as `reach` says. */
export function fitting(set: TableSet | null, reach: Int32Array): TableSet | null {
  if (set === null || isSameReach(set.reach, reach)) return set;
  throw new GameError("bad-options", "These tables were made for another variant.", {
    path: "tables",
  });
}
