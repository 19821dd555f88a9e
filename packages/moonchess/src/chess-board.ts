import { assertStep, type Engine, type Rng, type Seat } from "@games/core";
import { ChessBox } from "./chess-box";
import { type Place, toCoordinate } from "./coordinate";
import { ATTACKED, FRAME } from "./moves/constants";
import { advance, copyGame, drawReason, type GameState, readGame } from "./moves/game-state";
import { between, firstSquare, SIZE, SQUARES } from "./moves/geometry";
import { generate, kindAt, slot } from "./moves/move-generator";
import { captures } from "./moves/position";
import { makeFen, makePosition } from "./notation/fen";
import { moveCode, moveName, squareIn } from "./notation/move-names";
import type { ChessPiece } from "./pieces/pieces";
import { KINDS } from "./pieces/variants";
import { Player } from "./player";
import type {
  MoonchessEvent,
  MoonchessFault,
  MoonchessOutcome,
  MoonchessSetup,
  MoonchessTypes,
  MoonchessView,
  Move,
  PieceKind,
} from "./types";

/**
 * The Moonchess engine: 25 boxes, the pieces on them and both players.
 *
 * A move may not leave the mover's Star attacked, and no piece hops. A player with no legal move
 * loses, in check or not. Otherwise the game is drawn on a position's third occurrence, after 50
 * plies without a capture, or when only the Stars are left.
 *
 * @example
 * ```ts
 * import { ChessBoard } from "@games/moonchess";
 *
 * const board = new ChessBoard({ variant: "nova" });
 * board.step(["b1b2"]);
 * console.log(board.box("b2")?.piece?.name); // => Moon
 * console.log(board.fen); // => smkms/5/5/1M3/S1KMS b - - 1 1
 * ```
 */
export class ChessBoard implements Engine<MoonchessTypes> {
  readonly #game: GameState;
  /** The move generator's frame: for each square of the mover's, the set of its legal targets. */
  readonly #targets = new Int32Array(FRAME);
  #moveCount = 0;
  #outcome: MoonchessOutcome | null = null;
  // Made when first asked for, since a bot's thousands of boards never need them.
  /** The earlier positions and then this one, as views have them. */
  #texts: string[] | undefined;
  #boxes: readonly ChessBox[] | undefined;
  #players: readonly [Player, Player] | undefined;

  /** Sets up a board from options, a game's view or a FEN of the default variant, or copies one. */
  constructor(source?: MoonchessSetup | MoonchessView | ChessBoard | string) {
    this.#game = source instanceof ChessBoard ? copyGame(source.#game) : readGame(source);
    this.#judge();
  }

  /** The seat to move, or nobody once the game is over. */
  get active(): readonly Seat[] {
    return this.#outcome ? [] : [this.turn];
  }

  /** How the game ended, or `null` while it goes on. */
  get outcome(): MoonchessOutcome | null {
    return this.#outcome;
  }

  /** The seat to move, or that would move if the game were not over. */
  get turn(): Seat {
    return this.#game.position.side;
  }

  /** Whether the Star of the seat to move is attacked. */
  get inCheck(): boolean {
    const { own, suns, moons } = this.#game.position;
    return ((this.#targets[ATTACKED] as number) & own & ~(suns | moons)) !== 0;
  }

  /** The move that led here, if one did. */
  get lastMove(): Move | null {
    return this.#game.lastMove;
  }

  /** The position, with all six fields. */
  get fen(): string {
    return makeFen(this.#game);
  }

  /** All 25 boxes in reading order, from a5 at the top left to e1. */
  get boxes(): readonly ChessBox[] {
    this.#boxes ??= Object.freeze(
      Array.from(
        { length: SQUARES },
        (_, index) => new ChessBox(this, { x: index % SIZE, y: Math.floor(index / SIZE) }),
      ),
    );
    return this.#boxes;
  }

  /** Both players, by seat. */
  get players(): readonly [Player, Player] {
    this.#players ??= Object.freeze([new Player(this, 0), new Player(this, 1)] as const);
    return this.#players;
  }

  /** The box at a place, or `null` outside the board. */
  box(place: Place): ChessBox | null {
    const { x, y, square } = toCoordinate(place);
    return square && (this.boxes[y * SIZE + x] as ChessBox);
  }

  /** The piece at a place, or `null` if there is none. */
  pieceAt(place: Place): ChessPiece | null {
    const name = toCoordinate(place).square;
    if (name === null) return null;
    const square = squareIn(name, 0);
    const { side, own, foe, suns, moons } = this.#game.position;
    if ((((own | foe) >> square) & 1) === 0) return null;
    const seat = side ^ ((foe >> square) & 1);
    return this.#game.set.pieces[seat * KINDS.length + kindAt(square, suns, moons)] as ChessPiece;
  }

  /** The seat's legal moves, in alphabetical order. */
  legalActions(seat: Seat): readonly Move[] {
    if (this.#outcome || seat !== this.turn) return [];
    const moves = new Array<Move>(this.#moveCount);
    let count = 0;
    for (let pieces = this.#game.position.own; pieces !== 0; pieces &= pieces - 1) {
      const from = firstSquare(pieces);
      for (let rest = this.#targets[from] as number; rest !== 0; rest &= rest - 1) {
        moves[count++] = moveName((from << 5) | firstSquare(rest));
      }
    }
    return moves;
  }

  /** Why the seat may not make the move now, or `null` if it may. */
  check(seat: Seat, move: Move): MoonchessFault | null {
    if (this.#outcome) return "game-over";
    if (seat !== this.turn) return "not-your-turn";
    const code = moveCode(move);
    if (code < 0) return "not-a-move";
    return this.#allows(code) ? null : this.#explain(code >> 5, code & 31);
  }

  /** Makes one move, or throws a `GameError` and changes nothing. Moonchess uses no chance. */
  step(actions: readonly Move[], _rng?: Rng, emit?: (event: MoonchessEvent) => void): void {
    const code = Array.isArray(actions) && actions.length === 1 ? moveCode(actions[0]) : -1;
    // `assertStep` makes a list of the active seats, so only a step that is wrong pays for it.
    if (this.#outcome || code < 0 || !this.#allows(code)) assertStep<MoonchessTypes>(this, actions);
    const move = actions[0] as Move;
    const { side: seat, suns, moons } = this.#game.position;
    const isCapture = captures(this.#game.position, code);
    if (isCapture) this.#texts = undefined;
    advance(this.#game, code);
    this.#game.lastMove = move;
    this.#judge();
    if (!emit) return;
    const piece = KINDS[kindAt(code >> 5, suns, moons)] as PieceKind;
    const captured = isCapture ? (KINDS[kindAt(code & 31, suns, moons)] as PieceKind) : null;
    emit({ type: "move", seat, move, piece, captured, check: this.inCheck });
    if (this.#outcome) emit({ type: "end", outcome: this.#outcome });
  }

  /** The game as JSON. It is the same for every seat. */
  view(_seat?: Seat | null): MoonchessView {
    const { set, position, earlier, lastMove } = this.#game;
    this.#texts ??= [];
    const texts = this.#texts;
    while (texts.length <= earlier.length) {
      texts.push(makePosition(earlier[texts.length] ?? position));
    }
    return {
      variant: set.variant,
      fen: makeFen(this.#game, texts.at(-1)),
      earlier: texts.slice(0, -1),
      turn: this.turn,
      inCheck: this.inCheck,
      lastMove,
      outcome: this.#outcome,
    };
  }

  /** An independent copy. */
  clone(): ChessBoard {
    return new ChessBoard(this);
  }

  /** The board in plain text, with rank 5 at the top and each piece as its letter. */
  toString(): string {
    const ranks = Array.from({ length: SIZE }, (_, y) => {
      const boxes = this.boxes.slice(y * SIZE, (y + 1) * SIZE);
      return `${SIZE - y} ${boxes.map((box) => box.piece?.letter ?? ".").join(" ")}`;
    });
    return [...ranks, "  a b c d e"].join("\n");
  }

  /** Finds the new position's moves, and whether it ends the game. */
  #judge(): void {
    const { side, own, foe, suns, moons } = this.#game.position;
    const { reach } = this.#game.set;
    this.#moveCount = generate(reach, side, own, foe, suns, moons, this.#targets, 0);
    if (this.#moveCount === 0) {
      const reason = this.inCheck ? "checkmate" : "stalemate";
      this.#outcome = Object.freeze({ winner: side ^ 1, reason });
    } else {
      const reason = drawReason(this.#game);
      if (reason) this.#outcome = Object.freeze({ winner: null, reason });
    }
  }

  /** Whether the generator listed the move with this code. */
  #allows(code: number): boolean {
    const isOwn = this.#game.position.own >> (code >> 5);
    return (isOwn & ((this.#targets[code >> 5] as number) >> (code & 31)) & 1) === 1;
  }

  /** Names what is wrong with a move that the generator did not list. */
  #explain(from: number, to: number): MoonchessFault {
    const { side, own, foe, suns, moons } = this.#game.position;
    if ((foe >> from) & 1) return "not-your-piece";
    if (((own >> from) & 1) === 0) return "no-piece-there";
    const range = this.#game.set.reach[slot(side, kindAt(from, suns, moons), from)] as number;
    if (((range >> to) & 1) === 0) return "out-of-reach";
    if (between(from, to) & (own | foe)) return "path-blocked";
    return (own >> to) & 1 ? "own-piece-there" : "star-would-be-attacked";
  }
}
