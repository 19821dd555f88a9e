// The slow functions that the screens call in another thread.
export { shipOdds } from "@games/battleship";
export { hint, review } from "./moonchess/with-tables";

/** By way of the parent, so that it is found from the source too, which the tests run. */
export const ANALYSES = new URL("../dist/analyses.js", import.meta.url);
