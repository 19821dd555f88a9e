import type { GameRecord, GameTypes } from "../contract";

/** A longer record is left out of the message, where it would bury the cause. */
const LONGEST_SHOWN = 2000;

/** A ruleset broke the contract. */
export class ConformanceError extends Error {
  override readonly name = "ConformanceError";
  /**
   * The check that failed. Later releases may add checks.
   *
   * - `options`: the ruleset has an `id` and a `version`. `parseOptions` gives JSON, and leaves its
   *   own result as it is.
   * - `ends`: random play ends, and no step throws. An active seat has a legal action, and a finished
   *   game has none.
   * - `actions`: `legalActions`, `check` and `parseAction` agree. `legalActions` may leave out an
   *   action that does just what a listed one does.
   * - `refusals`: a refused step throws a `GameError` and changes nothing.
   * - `views`: views and events are JSON, each event has a `type`, and changing what the engine hands
   *   out does not change the game.
   * - `events`: `eventFor` gives an event or `null` for every seat and for a spectator, and does not
   *   change the event.
   * - `scores`: each seat has one. None is above the winner's, or below the definition's `worstScore`.
   * - `definition`: the drawing, the words and the seats' names work for every seat and for a
   *   spectator. On ticks, the idle action is legal.
   * - `encoding`: each legal action can be reached by numbers, and none is listed twice. Tensors
   *   are finite, and written within their shape.
   * - `clone`, `undo`, `replay`: each gives exactly the same game, which goes on in the same way. An
   *   engine keeps no `Rng`.
   * - `imagine`: an imagined world gives the view that it was made from, and depends on the `rng` alone.
   * - `secrets`: two games that differ only in a secret look the same to whoever must not know it.
   */
  readonly check:
    | "options"
    | "ends"
    | "actions"
    | "refusals"
    | "views"
    | "events"
    | "scores"
    | "definition"
    | "encoding"
    | "clone"
    | "undo"
    | "replay"
    | "imagine"
    | "secrets";
  /** Give this as `seed`, with `games: 1`, to meet the failure again. */
  readonly seed: string;
  /** The shortest failing game found, up to the failure. `null` if no game could start. */
  readonly record: GameRecord<GameTypes> | null;

  constructor(
    problem: string,
    { check, seed, record }: Pick<ConformanceError, "check" | "seed" | "record">,
    options?: { cause?: unknown },
  ) {
    const json = JSON.stringify(record);
    const shown =
      json.length > LONGEST_SHOWN ? `${record?.steps.length} steps, in this error's record` : json;
    const lines = [`The "${check}" check failed: ${problem}`, `Seed: ${seed}`, `Record: ${shown}`];
    super(lines.join("\n"), options);
    this.check = check;
    this.seed = seed;
    this.record = record;
  }
}
