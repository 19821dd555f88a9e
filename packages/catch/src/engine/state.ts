import type { Outcome, Rng } from "@games/core";
import { type Board, createBoard, scatter } from "../board";
import { cornerStart } from "../options";
import type { CatchOptions, CatchView, Direction, FoundSquare } from "../types";
import { createWorm, type Worm } from "../worm";
import { holderAfter } from "./right-of-way";

/** All that a game in progress consists of. */
export interface State {
  readonly glide: boolean;
  readonly fragile: boolean;
  readonly maxTicks: number;
  /** Who held the right of way first. */
  readonly firstHolder: 0 | 1;
  readonly board: Board;
  readonly worms: readonly [Worm, Worm];
  readonly headings: [Direction | null, Direction | null];
  readonly found: FoundSquare[];
  tick: number;
  movedTogether: boolean;
  outcome: Outcome | null;
}

export function startingState(options: CatchOptions, rng: Rng): State {
  const { size, glide, fragile, hidden, maxTicks } = options;
  const [red, black] = options.start ?? cornerStart(size);
  // Drawn first and always, so that neither this nor the hidden squares depend on the other's option.
  const drawn = rng.int(2) as 0 | 1;
  const squares =
    typeof hidden === "number" ? scatter(hidden, size, red.concat(black), rng) : hidden;
  return {
    glide,
    fragile,
    maxTicks,
    firstHolder: options.rightOfWay ?? drawn,
    board: createBoard(size, squares),
    worms: [
      createWorm({ segments: red, color: "red" }, fragile),
      createWorm({ segments: black, color: "black" }, fragile),
    ],
    headings: [null, null],
    found: [],
    tick: 0,
    movedTogether: false,
    outcome: null,
  };
}

/** A state that fits the view, with the squares that it hides put down at random. */
export function imaginedState(view: CatchView, rng: Rng): State {
  const { size, glide, fragile, maxTicks, tick, found, hiddenLeft, outcome } = view;
  const [red, black] = view.worms;
  let squares = view.revealed.map((square) => ({ ...square }));
  if (!outcome && hiddenLeft > 0) {
    const taken = red.segments.concat(black.segments, found);
    // Only squares that the options listed under a worm can leave no room beside the worms.
    const isFull = taken.length + hiddenLeft > size * size;
    squares = scatter(hiddenLeft, size, isFull ? found : taken, rng);
  }
  return {
    glide,
    fragile,
    maxTicks,
    firstHolder: holderAfter(tick, view.rightOfWay),
    board: createBoard(size, squares),
    worms: [createWorm(red, fragile), createWorm(black, fragile)],
    headings: [red.heading, black.heading],
    found: found.map((square) => ({ ...square })),
    tick,
    movedTogether: view.movedTogether,
    outcome: outcome && Object.freeze({ ...outcome }),
  };
}

export function copyState(state: State): State {
  return {
    ...state,
    board: state.board.clone(),
    worms: [state.worms[0].clone(), state.worms[1].clone()],
    headings: [state.headings[0], state.headings[1]],
    found: state.found.slice(),
  };
}
