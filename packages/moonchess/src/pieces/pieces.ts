import { InputReader, type Seat } from "@games/core";
import type { PieceKind, Stride } from "../types";

const MOST_STRIDES = 32;
const LONGEST_RANGE = 99;

/** A piece: whose it is and how it moves. It is immutable; its `ChessBox` says where it stands. */
export abstract class ChessPiece {
  /** Its owner. */
  readonly seat: Seat;
  /** Its move list, as its owner sees the board. The move generator's tables are built from it. */
  readonly moves: readonly Stride[];

  constructor(seat: Seat, moves: readonly Stride[]) {
    this.seat = new InputReader(seat, "The seat").integer(0, 1);
    this.moves = readStrides(new InputReader({ moves }).fields(["moves"]).moves);
  }

  /** Which piece it is. */
  abstract get kind(): PieceKind;

  /** `"Sun"`, `"Moon"` or `"Star"`. */
  get name(): string {
    return this.kind.charAt(0).toUpperCase() + this.kind.slice(1);
  }

  /** Its letter in a FEN: S, M or K, in lower case for Player 2. */
  get letter(): string {
    const letter = this.kind === "star" ? "k" : this.kind.charAt(0);
    return this.seat === 0 ? letter.toUpperCase() : letter;
  }

  /** Such as `"Player1's Moon"`. */
  toString(): string {
    return `Player${this.seat + 1}'s ${this.name}`;
  }
}

/** Slides straight, unless it is given another move list. */
export class Sun extends ChessPiece {
  constructor(seat: Seat, moves: readonly Stride[] = straight(4)) {
    super(seat, moves);
  }

  /** Which piece it is. */
  override get kind(): "sun" {
    return "sun";
  }
}

/** Slides diagonally, unless it is given another move list. */
export class Moon extends ChessPiece {
  constructor(seat: Seat, moves: readonly Stride[] = diagonal(4)) {
    super(seat, moves);
  }

  /** Which piece it is. */
  override get kind(): "moon" {
    return "moon";
  }
}

/** The king. It takes one step any way, unless it is given another move list. */
export class Star extends ChessPiece {
  constructor(seat: Seat, moves: readonly Stride[] = [...straight(1), ...diagonal(1)]) {
    super(seat, moves);
  }

  /** Which piece it is. */
  override get kind(): "star" {
    return "star";
  }
}

export function straight(range: number): Stride[] {
  return [
    { dx: 0, dy: 1, range },
    { dx: 1, dy: 0, range },
    { dx: 0, dy: -1, range },
    { dx: -1, dy: 0, range },
  ];
}

export function diagonal(range: number): Stride[] {
  return [
    { dx: 1, dy: 1, range },
    { dx: 1, dy: -1, range },
    { dx: -1, dy: -1, range },
    { dx: -1, dy: 1, range },
  ];
}

/** A frozen copy of a move list. */
export function readStrides(input: InputReader): readonly Stride[] {
  const strides = input.list(0, MOST_STRIDES).map((item) => {
    const { dx, dy, range } = item.fields(["dx", "dy", "range"]);
    const stride = {
      dx: dx.choice([-1, 0, 1]),
      dy: dy.choice([-1, 0, 1]),
      range: range.integer(1, LONGEST_RANGE),
    };
    if (stride.dx === 0 && stride.dy === 0) item.refuse("must move, but dx and dy are both 0");
    return Object.freeze(stride);
  });
  return Object.freeze(strides);
}
