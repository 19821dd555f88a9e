/** Whether the player uses a finger, and so has nothing to click with and no keys to press. */
export function isTouch(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** What the player does to a square or a button. */
export function pressVerb(): "tap" | "click" {
  return isTouch() ? "tap" : "click";
}
