import type { GameRecord, GameTypes } from "../contract";

/** A longer record is left out of the message, where it would bury the cause. */
const LONGEST_SHOWN = 2000;

/** A ruleset broke the contract. */
export class ConformanceError extends Error {
  override readonly name = "ConformanceError";
  /** The check that failed. Later releases may add checks. */
  readonly check:
    | "options"
    | "ends"
    | "actions"
    | "refusals"
    | "views"
    | "events"
    | "scores"
    | "definition"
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
