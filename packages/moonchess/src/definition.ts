import type { Audience, GameDefinition, Outcome, Seat } from "@games/core";
import { moonchessBots } from "./bots/bots";
import { ChessBoard } from "./chess-board";
import { MOVE_LIMIT } from "./moves/constants";
import { moonchessRules } from "./rules";
import type { MoonchessEvent, MoonchessTypes, MoonchessView, PieceKind } from "./types";

const PIECE_NAMES: Readonly<Record<PieceKind, string>> = { sun: "Sun", moon: "Moon", star: "Star" };

/**
 * Moonchess with its bots, its drawing and its words: all that a table, a server or a chat bot needs.
 *
 * @example
 * ```ts
 * import { Session } from "@games/core";
 * import { moonchessGame } from "@games/moonchess";
 *
 * const session = new Session(moonchessGame.rules);
 * session.step("a2b3");
 * console.log(moonchessGame.render(session.view(null)));
 * ```
 */
export const moonchessGame: GameDefinition<MoonchessTypes> &
  Required<
    Pick<
      GameDefinition<MoonchessTypes>,
      | "title"
      | "summary"
      | "botSummaries"
      | "render"
      | "seatNames"
      | "describeEvent"
      | "describeReason"
      | "hasSecrets"
    >
  > & { readonly rules: typeof moonchessRules; readonly bots: typeof moonchessBots } =
  /* @__PURE__ */ Object.freeze({
    rules: moonchessRules,
    title: "Moonchess",
    summary: "Chess on 25 squares, with Suns, Moons and a Star",
    instructions: `A move is two squares, such as a2b3. A Sun (S) slides straight, a Moon (M) diagonally, and the Star (K) one step. No piece hops; it takes what it lands on. In crescent, a Moon moves one step. In nova, a Moon may also step straight, and the Star only straight.
Never leave your Star attacked. With no move, you lose, in check or not. It is a draw if the same position came three times, after 50 plies without a capture, or if only the Stars are left.`,
    bots: moonchessBots,
    botSummaries: {
      easy: "A beginner can beat it",
      normal: "Sees simple tactics",
      hard: "Looks several moves ahead",
      expert: "The engine at full strength",
    },
    render,
    seatNames: () => ["Player 1", "Player 2"],
    describeEvent,
    describeReason,
    hasSecrets: () => false,
    canWin,
  });

/** A bare Star can win only where it can stalemate: in nova, and perhaps in a variant of your own. */
function canWin({ variant, fen }: MoonchessView, seat: Seat): boolean {
  return (variant !== "moonchess" && variant !== "crescent") || (seat ? /[sm]/ : /[SM]/).test(fen);
}

function render(view: MoonchessView): string {
  const board = new ChessBoard(view);
  if (board.outcome) return board.toString();
  const mover = board.turn === 0 ? "Player 1 (capitals)" : "Player 2 (small letters)";
  return `${board}\n${mover} to move${board.inCheck ? ", in check" : ""}`;
}

/** Such as "Ann: Moon a2b3, takes a Sun, check". The end is told by the outcome. */
function describeEvent(event: MoonchessEvent, { names }: Audience): string | null {
  if (event.type !== "move") return null;
  const takes = event.captured ? `, takes a ${PIECE_NAMES[event.captured]}` : "";
  const check = event.check ? ", check" : "";
  return `${names[event.seat]}: ${PIECE_NAMES[event.piece]} ${event.move}${takes}${check}`;
}

function describeReason({ winner, reason }: Outcome, names: readonly string[]): string | null {
  const words = new Map([
    ["checkmate", "checkmate"],
    ["stalemate", winner === null ? null : `stalemate, ${names[1 - winner]} has no move`],
    ["repetition", "the same position came three times"],
    ["move-limit", `${MOVE_LIMIT} plies without a capture`],
    ["bare-stars", "only the Stars are left"],
  ]);
  return words.get(reason) ?? null;
}
