/**
 * Plumbing for this project's other packages. It is no part of the API, and may change at any time.
 *
 * @module @games/core/internal
 */
export { withoutAmbientChance } from "./ambient-chance";
export { type Rating, RatingFit } from "./arena/rating-fit";
export { illegalAction } from "./assert-step";
export type { Decision } from "./encoding/decision";
export { Encoder } from "./encoding/encoder";
export { copyJson } from "./json";
export { Listeners } from "./listeners";
export { splitAction, writeAction } from "./moves/action-text";
export { describeArgument } from "./moves/arguments";
export { countWays } from "./moves/combinations";
export { type Values, WAIT } from "./moves/prompt";
export { chanceOf } from "./random/rng";
export { createTurnRng } from "./random/seat-seed";
export { show } from "./show";
export { toGame } from "./to-game";
