import type { GameTypes, Rng, Secrets } from "../contract";
import type { GameDefinition } from "../game-definition";
import { isGameError } from "../game-error";
import { roundTrip } from "../json";
import { seededRng } from "../random/rng";
import { Session } from "../session";
import { describeError } from "../show";
import { checkActions, checkProgress, checkRefusals } from "./check-actions";
import { checkDefinition, checkScores } from "./check-definition";
import { checkEncoding } from "./check-encoding";
import { checkClone, checkKeepsNoRng, checkReplay, checkUndo } from "./check-history";
import { checkImagine, checkImaginedTwins } from "./check-imagine";
import { checkSecrets } from "./check-secrets";
import { assertJson, checkEventFor, checkViews } from "./check-views";
import { ConformanceError } from "./conformance-error";
import { assertSame, type Event, fail, Trial, Violation } from "./trial";
import { checkTwins, type TwinStart, type Twins } from "./twins";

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
  /** What is secret, in place of what the ruleset says. */
  secrets?: Secrets<T> | "none";
  /** Makes two games that differ only in a secret from their starts, such as one in the options. */
  twins?(rng: Rng): Twins<T>;
}

type Settings = CheckSettings<GameTypes> & { maxSteps: number };

/** Each check of a position relies on those before it, so the first to fail names the cause. */
const POSITION_CHECKS = [
  ["scores", checkScores],
  ["actions", checkActions],
  ["views", checkViews],
  ["undo", checkUndo],
  ["replay", checkReplay],
  ["refusals", checkRefusals],
  ["clone", checkKeepsNoRng],
  ["clone", checkClone],
  ["imagine", checkImagine],
  ["secrets", checkImaginedTwins],
  ["definition", checkDefinition],
  ["encoding", checkEncoding],
] as const;

/** The checks on one seed. It knows which check is running on which game, to say what failed. */
export class Run {
  readonly #game: GameDefinition<GameTypes>;
  readonly #seed: string;
  readonly #settings: Settings;
  #check: ConformanceError["check"] = "options";
  #trial: Trial | undefined;
  #twins: Twins<GameTypes> | undefined;

  constructor(game: GameDefinition<GameTypes>, seed: string, settings: Settings) {
    this.#game = game;
    this.#seed = seed;
    this.#settings = settings;
  }

  /** Every check, on games of at most `cutOff` steps. */
  checkAll(cutOff: number): void {
    const { twins, maxSteps, secrets } = this.#settings;
    const rng = seededRng(`twins ${this.#seed}`);
    this.#check = "secrets";
    this.#twins = twins?.(rng);
    const { options, steps } = this.playRandomGame(cutOff, true).record();
    this.#check = "secrets";
    if (this.#twins) {
      const { starts } = this.#twins;
      this.#trial = undefined;
      // The first twin starts last, so that a failure has its record.
      const second = this.#start(starts[1], rng);
      checkTwins(this.#start(starts[0], rng), second, this.#twins, Math.min(maxSteps, cutOff));
    }
    checkSecrets(this.#start({ options }, rng), steps, secrets);
  }

  playRandomGame(cutOff: number, checksPositions: boolean): Session<GameTypes> {
    const { maxSteps } = this.#settings;
    this.#check = "options";
    const { id, version } = this.#game.rules;
    if (typeof id !== "string" || id === "") fail("the ruleset's id must be text.");
    if (!Number.isInteger(version) || version < 1) fail("the ruleset's version must be 1 or more.");
    const rng = seededRng(`random game ${this.#seed}`);
    const trial = this.#start({ options: this.#pickOptions(rng) }, rng);
    const { session } = trial;
    let events: readonly Event[] = [];
    for (let step = 0; step <= cutOff; step++) {
      this.#check = "ends";
      checkProgress(trial);
      const isDue = session.outcome || trial.isDue(step);
      if (checksPositions) {
        this.#check = "events";
        checkEventFor(trial, events);
        for (const [name, check] of isDue ? POSITION_CHECKS : []) {
          this.#check = name;
          check(trial, events);
          trial.ahead = [];
        }
      }
      if (session.outcome) break;
      this.#check = "ends";
      if (step >= maxSteps) fail(`a random game has not ended after ${maxSteps} steps.`);
      events = this.#stepAtRandom(trial);
    }
    return session;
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

  #pickOptions(rng: Rng): object {
    const { rules } = this.#game;
    const range = rules.seatRange;
    const anySeats = range && { [range.option]: range.min + rng.int(range.max - range.min + 1) };
    const given = this.#settings.options;
    const setup: unknown = typeof given === "function" ? given(rng) : given;
    const options = rules.parseOptions(setup ?? anySeats ?? {});
    assertJson({ options });
    const again = rules.parseOptions(roundTrip(options));
    assertSame(options, again, "parseOptions changes its own result", "options");
    return options;
  }

  #start({ seed, options }: TwinStart<GameTypes>, rng: Rng): Trial {
    const { secrets } = this.#settings;
    const reveals = (event: Event): unknown =>
      secrets === "none" || this.#twins?.reveals?.(event) || secrets?.reveals?.(event);
    const session = new Session(this.#game.rules, { seed: seed ?? this.#seed, options });
    this.#trial = new Trial(this.#game, session, rng, reveals);
    return this.#trial;
  }

  #stepAtRandom(trial: Trial): readonly Event[] {
    try {
      const events = trial.session.step(...trial.nextStep());
      trial.ahead = [];
      return events;
    } catch (error) {
      if (!isGameError(error)) throw error;
      // The session refused a listed action, and this check can say why.
      this.#check = "actions";
      checkActions(trial);
      throw error;
    }
  }
}
