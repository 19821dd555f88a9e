import { ChessBoard } from "./chess-board";
import type { ChessBox } from "./chess-box";
import { type Place, toCoordinate } from "./coordinate";
import type { Player } from "./player";
import type { MoonchessView, Move } from "./types";

/** Whatever shows a game: a `Session`, a player's `Turn` or a {@link ChessBoard}. */
export interface MoonchessViewer {
  /** The game now. */
  view(seat: null): MoonchessView;
  /** Set once the game is over, also by a resignation. */
  readonly outcome?: object | null;
}

/**
 * Turns presses on boxes into moves, and holds all that a screen shows: the board, the panel and
 * the log. It follows its game by itself: after any move or undo, the player to move is ready.
 *
 * @example
 * ```ts
 * import { Session } from "@games/core";
 * import { moonchessRules, Selection } from "@games/moonchess";
 *
 * const session = new Session(moonchessRules);
 * const selection = new Selection(session);
 * selection.press({ x: 0, y: 4 });
 * console.log(selection.selected?.piece?.name, selection.targets[0]?.square); // => Sun b1
 * const move = selection.press("b1");
 * if (move) session.step(move);
 * console.log(selection.log.at(-1)); // => Player1 is pressing box [1,4]
 * console.log(selection.player.name, selection.player.status); // => Player2 ready
 * ```
 */
export class Selection {
  readonly #game: MoonchessViewer;
  readonly #log: string[] = [];
  #board: ChessBoard;

  constructor(game: MoonchessViewer) {
    this.#game = game;
    this.#board = new ChessBoard(game.view(null));
  }

  /** A copy of the game's board as it stands: its boxes, players, last move and check. */
  get board(): ChessBoard {
    if (this.#game.outcome) for (const player of this.#board.players) player.select(null);
    const view = this.#game.view(null);
    if (JSON.stringify(view) !== JSON.stringify(this.#board.view())) {
      this.#board = new ChessBoard(view);
    }
    return this.#board;
  }

  /** Whose turn it is. */
  get player(): Player {
    const { players, turn } = this.board;
    return players[turn] as Player;
  }

  /** The status of the player to move. Once the game is over, it is `"ready"`. */
  get state(): "ready" | "moving" {
    return this.player.status === "moving" ? "moving" : "ready";
  }

  /** The box of the selected piece, or `null`. */
  get selected(): ChessBox | null {
    return this.player.selected;
  }

  /** The selected piece's move list: the boxes that it may move to now. */
  get targets(): readonly ChessBox[] {
    return this.selected?.targets ?? [];
  }

  /** A line for each press, oldest first, such as `Player1 is pressing box [1,4]`. */
  get log(): readonly string[] {
    return this.#log.slice();
  }

  /**
   * Presses a place, on the board or off it, for the player to move. Once the game is over, a
   * press does nothing.
   *
   * @returns The move that the press completes, for the caller to play, or else `null`.
   */
  press(place: Place): Move | null {
    const coordinate = toCoordinate(place);
    const { board, player, selected, targets } = this;
    if (board.outcome || this.#game.outcome) return null;
    this.#log.push(`${player.name} is pressing box ${coordinate}`);
    const box = board.box(coordinate);
    player.select(box === selected ? null : box);
    return selected && box && targets.includes(box) ? `${selected.square}${box.square}` : null;
  }

  /** Makes the player ready again without a press, as the Escape key would. */
  cancel(): void {
    this.player.select(null);
  }

  /** The board, and under it the panel: whose turn it is, the selected piece and its move list. */
  toString(): string {
    const { board, player, selected, targets } = this;
    const moves = targets.map(({ square }) => square).join(" ") || "nowhere";
    return `${board}\n${player}${selected ? `: ${selected} may go to ${moves}` : ""}`;
  }
}
