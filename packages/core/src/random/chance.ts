import type { Rng } from "../contract";
import { InputReader } from "../input-reader";

/** A random item of a list that is not empty. */
export function pick<Item>(items: readonly Item[], rng: Rng): Item {
  if (items.length === 0) new InputReader(items, "The list to pick from").refuse("is empty");
  return items[rng.int(items.length)] as Item;
}

/**
 * A copy of the list in a random order, each order as likely as any other. It is Fisher and Yates's
 * shuffle, from the back. Records depend on its draws, so they may never change.
 *
 * @example
 * ```ts
 * import { createRng, shuffle } from "@games/core";
 *
 * console.log(shuffle(["J", "Q", "K"], createRng(7)).length); // => 3
 * ```
 */
export function shuffle<Item>(items: readonly Item[], rng: Rng): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = rng.int(last + 1);
    [order[last], order[other]] = [order[other] as Item, order[last] as Item];
  }
  return order;
}
