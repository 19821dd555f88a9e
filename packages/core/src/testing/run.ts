import type { GameTypes, Rng, Ruleset } from "../contract";
import type { GameDefinition } from "../game-definition";
import { isGameError } from "../game-error";
import { roundTrip } from "../json";
import { seededRng } from "../random/rng";
import { Session } from "../session";
import { describeError } from "../show";
import { checkActions, checkProgress, checkRefusals } from "./check-actions";
import { checkDefinition, checkScores } from "./check-definition";
import { checkEncoding } from "./check-encoding";
import { checkEventFor } from "./check-events";
import { checkClone, checkKeepsNoRng, checkReplay, checkUndo } from "./check-history";
import { checkImagine, checkImaginedPlay, checkImaginedTwins } from "./check-imagine";
import { SecretsCheck } from "./check-secrets";
import { assertJson, checkViews } from "./check-views";
import { ConformanceError } from "./conformance-error";
import type { CheckSettings } from "./settings";
import { assertSame, assertThat, Trial, Violation } from "./trial";
import { checkTwins, startTwin, type Twins } from "./twins";

/** The checks on one seed. It knows which check is running on which game, to say what failed. */
export class Run<T extends GameTypes> {
  readonly #game: GameDefinition<T>;
  readonly #rules: Ruleset<T>;
  readonly #seed: string;
  readonly #settings: CheckSettings<T> & { maxSteps: number };
  #check: ConformanceError["check"] = "options";
  #trial: Trial<T> | undefined;
  #twins: Twins<T> | undefined;

  constructor(
    game: GameDefinition<T>,
    seed: string,
    settings: CheckSettings<T> & { maxSteps: number },
  ) {
    this.#game = game;
    this.#rules = game.rules;
    this.#seed = seed;
    this.#settings = settings;
  }

  /** Every check, on games of at most `cutOff` steps. */
  checkAll(cutOff: number): void {
    const { twins, maxSteps } = this.#settings;
    const rng = seededRng(`twins ${this.#seed}`);
    this.#check = "secrets";
    this.#twins = twins?.(rng);
    const { seed, options, steps } = this.playRandomGame(cutOff, true).record();
    this.#check = "secrets";
    if (this.#twins) this.#playTwins(this.#twins, rng, Math.min(maxSteps, cutOff));
    const trial = this.#startTrial(new Session(this.#rules, { seed, options }), rng);
    new SecretsCheck(
      trial,
      steps,
      this.#settings.secrets ?? (this.#isOpen(trial) ? "none" : undefined),
    ).run();
  }

  playRandomGame(cutOff: number, checksPositions: boolean): Session<T> {
    const { maxSteps } = this.#settings;
    this.#check = "options";
    checkIdentity(this.#rules);
    const rng = seededRng(`random game ${this.#seed}`);
    const session = new Session(this.#rules, { seed: this.#seed, options: this.#pickOptions(rng) });
    const trial = this.#startTrial(session, rng);
    let events: readonly T["event"][] = [];
    for (let step = 0; step <= cutOff; step++) {
      this.#check = "ends";
      checkProgress(trial);
      const isDue = session.outcome || trial.isDue(step);
      if (checksPositions) {
        this.#check = "events";
        checkEventFor(trial, events);
        if (isDue) this.#checkPosition(trial, events, step);
      }
      if (session.outcome) break;
      this.#check = "ends";
      assertThat(step < maxSteps, `a random game has not ended after ${maxSteps} steps.`);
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

  /** Whether the definition says that nothing in a position is hidden, not even the order of a deck. */
  #isOpen({ session }: Trial<T>): boolean {
    return this.#game.hasSecrets?.(session.options) === false;
  }

  #pickOptions(rng: Rng): T["options"] {
    const setup = this.#settings.options;
    const range = this.#rules.seatRange;
    const anySeats = range && { [range.option]: range.min + rng.int(range.max - range.min + 1) };
    const options = this.#rules.parseOptions(
      (typeof setup === "function" ? setup(rng) : setup) ?? anySeats ?? {},
    );
    assertJson({ options });
    const again = this.#rules.parseOptions(roundTrip(options));
    assertSame(options, again, "parseOptions changes its own result", "options");
    return options;
  }

  #startTrial(session: Session<T>, rng: Rng): Trial<T> {
    const { secrets } = this.#settings;
    const reveals = (event: T["event"]): unknown =>
      secrets === "none" || this.#twins?.reveals?.(event) || secrets?.reveals?.(event);
    this.#trial = new Trial(this.#rules, session, rng, reveals);
    return this.#trial;
  }

  #playTwins(twins: Twins<T>, rng: Rng, mostSteps: number): void {
    const start = (twin: 0 | 1): Trial<T> =>
      this.#startTrial(startTwin(this.#rules, twins.starts[twin], this.#seed), rng);
    this.#trial = undefined;
    // The first twin starts last, so that a failure has its record.
    const second = start(1);
    checkTwins(start(0), second, twins, mostSteps);
  }

  #stepAtRandom(trial: Trial<T>): readonly T["event"][] {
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

  /** Each check relies on those before it, so the first to fail names the cause. */
  #checkPosition(trial: Trial<T>, events: readonly T["event"][], step: number): void {
    const checks = [
      ["scores", (): void => checkScores(trial, this.#game)],
      ["actions", checkActions],
      ["views", checkViews],
      ["undo", checkUndo],
      ["replay", checkReplay],
      ["refusals", checkRefusals],
      ["clone", checkKeepsNoRng],
      ["clone", checkClone],
      ["imagine", checkImagine],
      [
        "imagine",
        (): void => {
          if (this.#isOpen(trial)) checkImaginedPlay(trial);
        },
      ],
      ["secrets", checkImaginedTwins],
      ["definition", (): void => checkDefinition(trial, this.#game, events, step)],
      ["encoding", (): void => checkEncoding(trial, this.#game)],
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
  assertThat(typeof id === "string" && id !== "", "the ruleset's id must be text.");
  assertThat(Number.isInteger(version) && version >= 1, "the ruleset's version must be 1 or more.");
}
