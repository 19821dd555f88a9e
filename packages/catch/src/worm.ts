import { InputReader } from "@games/core";
import type { Board } from "./board";
import { neighbor } from "./engine/points";
import { LARGEST_SIZE, readWorm } from "./options";
import type { Direction, Point, WormView } from "./types";

/** A node of the list. The tail is ahead of the head, which closes the ring. */
export interface Segment {
  x: number;
  y: number;
  ahead: Segment;
  behind: Segment;
}

/**
 * A worm: a circular, doubly linked list of segments. Moving, growing and shrinking each change one
 * node, however long it is. Touching itself does it no harm.
 */
export class Worm {
  /** The colour in which it is drawn. */
  readonly color: WormView["color"];
  #head: Segment;
  #length = 1;

  /**
   * @param segments - 1 to 1,000 squares, head first, each on or next to the one before.
   * @param color - By default red.
   */
  constructor(segments: readonly Point[], color?: WormView["color"]);
  /** @internal */
  constructor(segments: readonly Point[], color: WormView["color"], checked: boolean);
  constructor(segments: readonly Point[], color?: WormView["color"], checked?: boolean) {
    this.color =
      checked === true && color
        ? color
        : new InputReader(color, "The colour").choice(["red", "black"], "red");
    const points =
      checked === true ? segments : readWorm(new InputReader(segments, "The worm"), LARGEST_SIZE);
    const { x, y } = points[0] as Point;
    // A ring of one is linked to itself.
    this.#head = { x, y, ahead: null as never, behind: null as never };
    this.#head.ahead = this.#head.behind = this.#head;
    for (let index = 1; index < points.length; index++) this.#append(points[index] as Point);
  }

  /** The head's square. */
  get head(): Point {
    return { x: this.#head.x, y: this.#head.y };
  }

  /** The tail's square. */
  get tail(): Point {
    return { x: this.#head.ahead.x, y: this.#head.ahead.y };
  }

  /** @internal The list itself, for a search to walk without copying it. */
  get front(): Readonly<Segment> {
    return this.#head;
  }

  /** How many segments it has. */
  get length(): number {
    return this.#length;
  }

  /** Every segment's square, head first. */
  get segments(): Point[] {
    const points: Point[] = [];
    for (let node = this.#head; points.length < this.#length; node = node.behind) {
      points.push({ x: node.x, y: node.y });
    }
    return points;
  }

  /** Whether a segment lies on the square, leaving out the first `skip` segments. */
  covers({ x, y }: Point, skip = 0): boolean {
    // No segment lies further from the head than the worm is long.
    if (Math.abs(x - this.#head.x) + Math.abs(y - this.#head.y) >= this.#length) return false;
    for (let node = this.#head, index = 0; index < this.#length; node = node.behind, index++) {
      if (node.x === x && node.y === y && index >= skip) return true;
    }
    return false;
  }

  /** Whether a move that left it as it now lies is its death. For an ordinary worm, never. */
  diesOfItself(): boolean {
    return false;
  }

  /** Steps the head one square, and the body follows. At a wall it stays, and returns `false`. */
  move(direction: Direction, board: Board): boolean {
    const target = neighbor(this.#head, direction);
    if (!board.contains(target)) return false;
    // The tail's node becomes the head, and no other segment has to change.
    this.#head = this.#head.ahead;
    this.#head.x = target.x;
    this.#head.y = target.y;
    return true;
  }

  /** @internal Takes back a move, given where the tail was before it. */
  unmove({ x, y }: Point): void {
    this.#head.x = x;
    this.#head.y = y;
    this.#head = this.#head.behind;
  }

  /** Stacks a new segment on the tail's square. */
  grow(): void {
    this.#append(this.#head.ahead);
  }

  /** Removes the head, so that the neck becomes the head. A worm of one segment keeps it. */
  shrink(): void {
    if (this.#length === 1) return;
    const { ahead: tail, behind: neck } = this.#head;
    neck.ahead = tail;
    this.#head = tail.behind = neck;
    this.#length--;
  }

  /** An independent copy. */
  clone(): Worm {
    return new Worm(this.segments, this.color, true);
  }

  /** Its colour and its squares, head first, such as "red worm at 1,0 0,0". */
  toString(): string {
    return `${this.color} worm at ${this.segments.map(({ x, y }) => `${x},${y}`).join(" ")}`;
  }

  #append({ x, y }: Point): void {
    const tail = this.#head.ahead;
    this.#head.ahead = tail.behind = { x, y, ahead: tail, behind: this.#head };
    this.#length++;
  }
}

/** A worm that dies of touching itself. */
export class FragileWorm extends Worm {
  /** Whether its head lies on another of its own segments. */
  override diesOfItself(): boolean {
    return this.covers(this.front, 1);
  }

  /** An independent copy. */
  override clone(): FragileWorm {
    return new FragileWorm(this.segments, this.color, true);
  }
}

/** The kind of worm that the options call for, from segments that are already checked. */
export function createWorm(
  { segments, color }: Pick<WormView, "segments" | "color">,
  fragile: boolean,
): Worm {
  return fragile ? new FragileWorm(segments, color, true) : new Worm(segments, color, true);
}
