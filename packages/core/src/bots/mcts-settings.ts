import type { Bot, Engine, GameTypes } from "../contract";
import { InputReader } from "../input-reader";

/**
 * How long {@link createMctsBot} thinks, and what it may know of a game beyond the rules. With both
 * limits, the first one reached stops it.
 */
export interface MctsSettings<T extends GameTypes> {
  /** The most playouts a move, up to 1,000,000. The default is 1,000, or that limit if time is limited. */
  iterations?: number;
  /** Time a move. The same seed then no longer gives the same game. */
  milliseconds?: number;
  /**
   * Steps after which a playout counts as a draw, or with scores as an average game. By default it is
   * 320 in a game with scores, secrets or an evaluation. In others it is 30, and doubles up to 320
   * whenever 100 playouts in a row do not end. Raise it for a longer game.
   */
  horizon?: number;
  /**
   * What an unfinished world is worth to each seat, on the scale of {@link payoffs}, or `null` to play
   * on and ask again after the next step. The world is an imagined one, and must be left as it is.
   */
  evaluate?(world: Engine<T>): readonly number[] | null;
  /** Plays every seat in playouts, in place of the policy that the search learns. It should be quick. */
  playout?: Bot<T>;
}

const MOST_ITERATIONS = 1_000_000;

export function readSettings<T extends GameTypes>(
  settings: MctsSettings<T> | undefined,
): MctsSettings<T> & { iterations: number; milliseconds: number } {
  const keys = ["iterations", "milliseconds", "horizon", "evaluate", "playout"] as const;
  const fields = new InputReader(settings, "The budget").fields(keys);
  const { evaluate, playout } = settings ?? {};
  if (evaluate !== undefined && typeof evaluate !== "function") {
    fields.evaluate.expected("a function");
  }
  if (playout !== undefined && typeof playout?.choose !== "function") {
    fields.playout.expected("a bot");
  }
  const timed = fields.milliseconds.value !== undefined;
  return {
    iterations: fields.iterations.integer(1, MOST_ITERATIONS, timed ? MOST_ITERATIONS : 1000),
    milliseconds: timed ? fields.milliseconds.number(1, 3_600_000) : Infinity,
    horizon: fields.horizon.value === undefined ? undefined : fields.horizon.integer(1, 1_000_000),
    evaluate,
    playout,
  };
}
