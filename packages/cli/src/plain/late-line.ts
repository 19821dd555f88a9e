import type { GameTypes } from "@games/core";
import { WAIT } from "@games/core/internal";
import type { Observation } from "@games/table";

/** Follows the line that is being typed: a guess that is overtaken must not become the next round's clue. */
export class LateLine {
  /** Whether the line was begun in a race or against a time limit, for moves that are now closed. */
  isLate = false;
  #begunIn: Observation<GameTypes> | undefined;

  /** A screen gives `""` just before it has the line read, so that clears it only for the next. */
  follow(text: string, now: Observation<GameTypes>): void {
    const { step, prompts, isRace, endsAt } = this.#begunIn ?? now;
    const isOpen = (move: string): boolean =>
      move !== WAIT && now.prompts.some((prompt) => prompt.move === move);
    const isOvertaken = step !== now.step && (isRace || endsAt !== null);
    this.isLate = isOvertaken && !prompts.some(({ move }) => isOpen(move));
    this.#begunIn = text === "" ? undefined : (this.#begunIn ?? now);
  }
}
