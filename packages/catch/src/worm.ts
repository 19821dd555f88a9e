import { InputReader } from "@games/core";
import type { Board } from "./board";
import { neighbor } from "./engine/points";
import { LARGEST_SIZE, readWorm } from "./options";
import type { Direction, Point, WormView } from "./types";

/** A node of the list. */
export interface Segment {
  x: number;
  y: number;
  ahead: Segment | null;
  behind: Segment | null;
}

/**
 * A worm: a doubly linked list of segments. Moving, growing and shrinking each relink one node,
 * however long it is. Touching itself does it no harm.
 */
export class Worm {
  /** The colour in which it is drawn. */
  readonly color: WormView["color"];
  #head: Segment;
  #tail: Segment;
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
    this.#head = { x, y, ahead: null, behind: null };
    this.#tail = this.#head;
    for (let index = 1; index < points.length; index++) this.#append(points[index] as Point);
  }

  /** The head's square. */
  get head(): Point {
    return { x: this.#head.x, y: this.#head.y };
  }

  /** The tail's square. */
  get tail(): Point {
    return { x: this.#tail.x, y: this.#tail.y };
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
    for (let node: Segment | null = this.#head; node; node = node.behind) {
      points.push({ x: node.x, y: node.y });
    }
    return points;
  }

  /** Whether a segment lies on the square, leaving out the first `skip` segments. */
  covers({ x, y }: Point, skip = 0): boolean {
    // No segment lies further from the head than the worm is long.
    if (Math.abs(x - this.#head.x) + Math.abs(y - this.#head.y) >= this.#length) return false;
    let index = 0;
    for (let node: Segment | null = this.#head; node; node = node.behind, index++) {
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
    const node = this.#tail;
    if (node.ahead) {
      this.#tail = node.ahead;
      this.#tail.behind = null;
      node.ahead = null;
      node.behind = this.#head;
      this.#head.ahead = node;
      this.#head = node;
    }
    node.x = target.x;
    node.y = target.y;
    return true;
  }

  /** @internal Takes back a move, given where the tail was before it. */
  unmove({ x, y }: Point): void {
    const node = this.#head;
    if (node.behind) {
      this.#head = node.behind;
      this.#head.ahead = null;
      node.behind = null;
      node.ahead = this.#tail;
      this.#tail.behind = node;
      this.#tail = node;
    }
    node.x = x;
    node.y = y;
  }

  /** Stacks a new segment on the tail's square. */
  grow(): void {
    this.#append(this.#tail);
  }

  /** Removes the head, so that the neck becomes the head. A worm of one segment keeps it. */
  shrink(): void {
    if (!this.#head.behind) return;
    this.#head = this.#head.behind;
    this.#head.ahead = null;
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
    const node: Segment = { x, y, ahead: this.#tail, behind: null };
    this.#tail.behind = node;
    this.#tail = node;
    this.#length++;
  }
}
