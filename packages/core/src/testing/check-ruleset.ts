import type { GameTypes, Ruleset } from "../contract";
import { isGameError } from "../game-error";
import { InputReader } from "../input-reader";
import { type Rng, readSeed, seededRng } from "../rng";
import { Session } from "../session";
import { describeError } from "../show";
import { checkActions, checkProgress, checkRefusals } from "./check-actions";
import { checkClone, checkKeepsNoRng, checkReplay, checkUndo } from "./check-history";
import { checkImagine, checkImaginedTwins } from "./check-imagine";
import { checkViews, demandJson } from "./check-views";
import { ConformanceError } from "./conformance-error";
import { copyJson } from "./json";
import { demand, demandSame, Trial, Violation } from "./trial";
import { checkTwins, startTwin, type Twins } from "./twins";

/** How hard {@link checkRuleset} tries, and on what. */
export interface CheckSettings<T extends GameTypes> {
  /** How many random games to play; 20 by default. */
  games?: number;
  /** Fixes the whole run. The default is fixed too, so a test never flickers. */
  seed?: string | number;
  /** The games' options, or a function that picks them for each game. */
  options?: T["setup"] | ((rng: Rng) => T["setup"]);
  /** A random game that is longer than this does not end; 20,000 by default. */
  maxSteps?: number;
  /** Makes two games that differ only in a secret, for a leak test that does not trust `imagine`. */
  twins?(rng: Rng): Twins<T>;
}

/** Every position up to this step gets every check. Later ones get them ever more rarely. */
const THOROUGH_STEPS = 10;

/**
 * Plays random games, and checks that the ruleset keeps the contract. It returns nothing or
 * throws, so it works under any test runner.
 *
 * @throws A {@link ConformanceError} with the seed and the shortest failing record that it found.
 *
 * @example
 * ```ts
 * import { catchRules } from "@games/catch";
 * import { checkRuleset } from "@games/core/testing";
 *
 * checkRuleset(catchRules, { games: 5, options: { size: 8, hidden: 4 } });
 * ```
 */
export function checkRuleset<T extends GameTypes>(
  rules: Ruleset<T>,
  settings: CheckSettings<T> = {},
): void {
  const keys = ["games", "seed", "options", "maxSteps", "twins"] as const;
  const fields = new InputReader(settings, "The settings").fields(keys);
  const games = fields.games.integer(1, 1_000_000, 20);
  const maxSteps = fields.maxSteps.integer(1, 10_000_000, 20_000);
  const firstSeed = fields.seed.value === undefined ? "check" : readSeed(fields.seed);
  const seeds = Array.from({ length: games }, (_, game) =>
    game === 0 ? firstSeed : `${firstSeed}-${game}`,
  );
  // Plain play comes first: a game that throws or gets stuck would fail any check that looks ahead.
  throwShortestFailure(rules, seeds, (run, cutOff) => {
    run.playRandomGame(settings.options, maxSteps, cutOff, false);
  });
  throwShortestFailure(rules, seeds, (run, cutOff) => {
    run.playRandomGame(settings.options, maxSteps, cutOff, true);
    if (settings.twins) run.playTwins(settings.twins, Math.min(maxSteps, cutOff));
  });
}

/** After a failure, the other seeds serve only to look for one of at most `cutOff` steps. */
function throwShortestFailure<T extends GameTypes>(
  rules: Ruleset<T>,
  seeds: readonly string[],
  attempt: (run: Run<T>, cutOff: number) => void,
): void {
  let shortest: ConformanceError | undefined;
  for (const seed of seeds) {
    const cutOff = shortest ? (shortest.record?.steps.length ?? 0) - 1 : Infinity;
    if (cutOff < 0) break;
    const run = new Run(rules, seed);
    try {
      attempt(run, cutOff);
    } catch (error) {
      const failure = run.blame(error);
      if ((failure.record?.steps.length ?? 0) <= cutOff) shortest = failure;
    }
  }
  if (shortest) throw shortest;
}

/** The checks on one seed. It knows which check is running on which game, to say what failed. */
class Run<T extends GameTypes> {
  readonly #rules: Ruleset<T>;
  readonly #seed: string;
  #check: ConformanceError["check"] = "options";
  #trial: Trial<T> | undefined;

  constructor(rules: Ruleset<T>, seed: string) {
    this.#rules = rules;
    this.#seed = seed;
  }

  playRandomGame(
    setup: CheckSettings<T>["options"],
    maxSteps: number,
    cutOff: number,
    checksPositions: boolean,
  ): void {
    checkIdentity(this.#rules);
    const rng = seededRng(`random game ${this.#seed}`);
    const given = typeof setup === "function" ? setup(rng) : setup;
    const options = this.#rules.parseOptions(given ?? {});
    demandJson({ options });
    const again = this.#rules.parseOptions(copyJson(options));
    demandSame(options, again, "parseOptions changes its own result", "options");

    const session = new Session(this.#rules, { seed: this.#seed, options });
    const trial = new Trial(this.#rules, session, rng);
    this.#trial = trial;
    for (let step = 0; step <= cutOff; step++) {
      this.#check = "ends";
      checkProgress(trial);
      const isDue = session.outcome || rng.int(step + 1) <= THOROUGH_STEPS;
      if (checksPositions && isDue) this.#checkPosition(trial);
      if (session.outcome) return;
      this.#check = "ends";
      demand(step < maxSteps, `a random game has not ended after ${maxSteps} steps.`);
      this.#stepAtRandom(trial);
    }
  }

  playTwins(makeTwins: (rng: Rng) => Twins<T>, mostSteps: number): void {
    this.#check = "secrets";
    this.#trial = undefined;
    const rng = seededRng(`twins ${this.#seed}`);
    const twins = makeTwins(rng);
    this.#trial = new Trial(this.#rules, startTwin(this.#rules, twins.starts[0], this.#seed), rng);
    const twin = startTwin(this.#rules, twins.starts[1], this.#seed);
    checkTwins(this.#trial, new Trial(this.#rules, twin, rng), twins, mostSteps);
  }

  blame(error: unknown): ConformanceError {
    const found = error instanceof Violation;
    const cause = found ? error.cause : error;
    const record = this.#trial?.session.record() ?? null;
    record?.steps.push(...(this.#trial?.ahead ?? []));
    return new ConformanceError(
      found ? error.message : `the game threw ${describeError(error)}`,
      { check: this.#check, seed: this.#seed, record },
      cause === undefined ? {} : { cause },
    );
  }

  #stepAtRandom(trial: Trial<T>): void {
    try {
      trial.session.step(...trial.nextStep());
    } catch (error) {
      if (!isGameError(error)) throw error;
      // The session refused a listed action, and this check can say why.
      this.#check = "actions";
      checkActions(trial);
      throw error;
    }
    trial.ahead = [];
  }

  /** Each check relies on those before it, so the first to fail names the cause. */
  #checkPosition(trial: Trial<T>): void {
    const checks = [
      ["actions", checkActions],
      ["views", checkViews],
      ["undo", checkUndo],
      ["replay", checkReplay],
      ["refusals", checkRefusals],
      ["clone", checkKeepsNoRng],
      ["clone", checkClone],
      ["imagine", checkImagine],
      ["secrets", checkImaginedTwins],
    ] as const;
    for (const [name, check] of checks) {
      this.#check = name;
      check(trial);
      trial.ahead = [];
    }
  }
}

/** What a record needs to name its game. */
function checkIdentity<T extends GameTypes>({ id, version }: Ruleset<T>): void {
  demand(typeof id === "string" && id !== "", "the ruleset's id must be text.");
  demand(Number.isInteger(version) && version >= 1, "the ruleset's version must be 1 or more.");
}
