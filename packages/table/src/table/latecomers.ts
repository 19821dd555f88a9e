import { GameError, type GameTypes, type Seat } from "@games/core";
import { WAIT } from "@games/core/internal";
import type { History } from "./history";

interface Miss {
  /** Who moved first, or `undefined` if the time ran out. */
  readonly first: Seat | undefined;
  readonly step: number;
  /** The revisions that showed the step: from, and up to. */
  readonly shown: readonly [number, number];
  readonly moves: readonly string[];
}

/** Remembers the last race or time limit that passed each seat by, to tell a late answer why. */
export class Latecomers<T extends GameTypes> {
  readonly #session: History<T>["session"];
  readonly #names: readonly string[];
  #misses = new Map<Seat, Miss>();

  constructor(history: History<T>, names: readonly string[]) {
    this.#session = history.session;
    this.#names = names;
  }

  /** Call it just before a step is played. */
  note(actions: readonly T["action"][], shown: Miss["shown"]): void {
    const session = this.#session;
    const { timing, active, length } = session;
    if (!timing) return;
    const first = timing.isRace ? active.find((_, at) => actions[at] !== WAIT) : undefined;
    for (const seat of active.filter((_, at) => actions[at] === WAIT)) {
      const moves = session.prompts(seat).map(({ move }) => move);
      this.#misses.set(seat, { first, step: length + 1, shown, moves });
    }
  }

  /** Throws if the time is up, or the action was meant for a step that is over: by its revision, or else by its move. */
  assertInTime(
    { seat, action, revision }: { seat: Seat; action: string; revision?: number },
    isTimeUp: boolean,
  ): void {
    const miss = this.#misses.get(seat);
    if (miss && this.#isFor(miss, seat, action, revision))
      throw tooLate(seat, this.#names[miss.first ?? -1]);
    if (isTimeUp) throw tooLate(seat);
  }

  #isFor({ step, shown, moves }: Miss, seat: Seat, action: string, revision?: number): boolean {
    const session = this.#session;
    if (revision !== undefined)
      return step <= session.length && revision >= shown[0] && revision <= shown[1];
    if (step !== session.length) return false;
    const move = String(action).split(" ", 1)[0] as string;
    const open = session.prompts(seat).map((prompt) => prompt.move);
    return open.length === 0 || (moves.includes(move) && !open.includes(move));
  }

  clear(): void {
    this.#misses.clear();
  }
}

function tooLate(seat: Seat, first?: string): GameError {
  const message =
    first === undefined ? "Too late: the time is up." : `Too late: ${first} was first.`;
  return new GameError("illegal-action", message, { seat, fault: "too-late" });
}
