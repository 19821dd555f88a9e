import type { WormView } from "./types";
import { Worm } from "./worm";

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
