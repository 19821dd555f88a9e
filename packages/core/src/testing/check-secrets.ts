import type { Engine, GameTypes, Rng, Seat, Secrets } from "../contract";
import { WAIT } from "../moves/prompt";
import { pick } from "../random/chance";
import type { Generator } from "../random/generator";
import { seededRng } from "../random/rng";
import { AlteredChance } from "./altered-chance";
import { faults, someCandidates } from "./check-actions";
import { findDifference } from "./json";
import { assertThat, nameOf, stepEngine, type Trial, Violation } from "./trial";

/** How many twins are tried at a step, for its chance and for each hidden action. */
const TWINS_A_STEP = 3;
/** How many steps a twin is followed for: one in five, for the longer. */
const USUALLY_FOLLOWED = 40;
const LONGEST_FOLLOWED = 300;
/** How many actions each seat is asked about, for a fault that tells too much. */
const FAULTS_TRIED = 20;
/** Twins are many, so each one's positions are sampled this many times more sparsely than a game's. */
const SPARSER = 4;

const UNDECLARED = `the game draws chance, but does not say what is secret. Give the ruleset "secrets", such as { mayKnow: (view) => view.hand }, or "none".`;

type Step<T extends GameTypes> = readonly T["action"][];

/** A game just after a step, and that step's events. */
interface World<T extends GameTypes> {
  readonly engine: Engine<T>;
  readonly events: readonly T["event"][];
}

/** A game that has just parted from the real one, by one draw of chance or one hidden action. */
interface Twin<T extends GameTypes> extends World<T> {
  readonly cause: string;
  /** The seat that took the other action, and so knows. */
  readonly chooser?: Seat;
}

/**
 * Goes through a game, and wherever a secret comes about makes twins in which it came out otherwise.
 * Whoever must not know that secret must not be able to tell a twin from the real game.
 */
export class SecretsCheck<T extends GameTypes> {
  readonly #trial: Trial<T>;
  readonly #steps: readonly Step<T>[];
  readonly #secrets: Secrets<T> | undefined;
  readonly #isDeclared: boolean;
  readonly #seed: string;
  readonly #options: T["options"];

  /** `trial` is at the start of the game whose `steps` these are. */
  constructor(trial: Trial<T>, steps: readonly Step<T>[], secrets?: Secrets<T> | "none") {
    const { seed, options } = trial.session.record();
    this.#trial = trial;
    this.#steps = steps;
    this.#secrets = secrets === "none" ? undefined : secrets;
    this.#isDeclared = secrets !== undefined;
    this.#seed = seed;
    this.#options = trial.rules.parseOptions(options);
  }

  run(): void {
    const trial = this.#trial;
    const chance = seededRng(this.#seed);
    let engine: Engine<T> | null = null;
    let stepsWithTwins = 0;
    // Step 0 is the start of the game, which may draw too.
    for (const [step, draws] of this.#countDraws().entries()) {
      const actions = this.#steps[step - 1] ?? [];
      const hidden = engine ? this.#hiddenActions(engine, actions) : [];
      const isDue = (draws > 0 || hidden.length > 0) && trial.isDue(stepsWithTwins++);
      if (engine) trial.session.step(...actions);
      assertThat(draws === 0 || this.#isDeclared, UNDECLARED);
      const twins = isDue ? this.#makeTwins(engine, actions, draws, hidden, chance) : [];
      const real: World<T> = this.#advance(engine, actions, chance);
      for (const twin of twins) {
        if (this.#secrets) this.#follow(real, twin, step, chance.copy());
        else this.#assertOpen(real, twin, step);
        trial.ahead = [];
      }
      engine = real.engine;
    }
  }

  #countDraws(): number[] {
    const chance = seededRng(this.#seed);
    let engine: Engine<T> | null = null;
    return [[], ...this.#steps].map((actions) => {
      const counter = new AlteredChance(chance);
      engine = this.#advance(engine, actions, counter).engine;
      return counter.draws;
    });
  }

  /** Starts the game if there is none yet, or else plays a step on it. */
  #advance(engine: Engine<T> | null, actions: Step<T>, chance: Rng): World<T> {
    if (engine) return { engine, events: stepEngine(engine, actions, chance) };
    return { engine: this.#trial.rules.create(this.#options, chance), events: [] };
  }

  /** For each seat that acts in secret, what else it might have done in secret. */
  #hiddenActions(engine: Engine<T>, actions: Step<T>): { seat: Seat; others: Step<T> }[] {
    const secrets = this.#secrets;
    if (!secrets?.isHidden) return [];
    return engine.active.flatMap((seat, index) => {
      const view = engine.view(seat);
      const taken = actions[index] as T["action"];
      // In a race, another mover would change who is first.
      const isRace = engine.timing?.isRace;
      if ((isRace && taken === WAIT) || !secrets.isHidden?.(taken, view)) return [];
      const legal = engine.legalActions(seat).filter((other) => !isRace || other !== WAIT);
      const others = legal.filter((other) => other !== taken && secrets.isHidden?.(other, view));
      return others.length > 0 ? { seat, others } : [];
    });
  }

  #makeTwins(
    before: Engine<T> | null,
    actions: Step<T>,
    draws: number,
    hidden: readonly { seat: Seat; others: Step<T> }[],
    chance: Generator,
  ): Twin<T>[] {
    const { rng } = this.#trial;
    const twins: Twin<T>[] = [];
    const play = (own: Step<T>, ownChance: Rng): World<T> =>
      this.#advance(before?.clone() ?? null, own, ownChance);
    for (let made = 0; made < TWINS_A_STEP; made++) {
      if (draws > 0) {
        const altered = new AlteredChance(chance.copy(), { draw: rng.int(draws), rng });
        twins.push({ ...play(actions, altered), cause: "one draw of chance" });
      }
      // Where many seats choose at once, one twin for each is enough.
      for (const { seat, others } of made * hidden.length < TWINS_A_STEP ? hidden : []) {
        const own = actions.map((action, at) =>
          before?.active[at] === seat ? pick(others, rng) : action,
        );
        twins.push({ ...play(own, chance.copy()), cause: `seat ${seat}'s action`, chooser: seat });
      }
    }
    return twins;
  }

  /** Plays the real game's later steps on both, for as long as anyone must not know the difference. */
  #follow(start: World<T>, twinStart: Twin<T>, step: number, chance: Generator): void {
    const trial = this.#trial;
    const later = this.#steps.slice(
      step,
      step + (trial.rng.int(5) === 0 ? LONGEST_FOLLOWED : USUALLY_FOLLOWED),
    );
    const tries = someCandidates(trial, FAULTS_TRIED);
    let real: World<T> = { ...start, engine: start.engine.clone() };
    let twin: World<T> = twinStart;
    let viewers = trial.viewers.filter((viewer) => viewer !== twinStart.chooser);
    for (let played = 0; ; played++) {
      if (real.engine.outcome || twin.engine.outcome) {
        for (const viewer of viewers)
          this.#compareLastEvents(viewer, real, twin, twinStart.cause, step);
        return;
      }
      viewers = viewers.filter((viewer) => !this.#hasLearnt(viewer, real, twin));
      // An event is heard only once, but a leak in a position lasts, so a sample of those will do.
      const isDue = trial.isDue(played * SPARSER);
      for (const viewer of viewers) {
        const visible = ({ engine, events }: World<T>): object => ({
          ...(isDue && trial.look(engine, [viewer])),
          events: trial.heardBy(viewer, events),
          check: isDue && viewer !== null && faults(engine, viewer, tries),
        });
        assertAlike(viewer, visible(real), visible(twin), twinStart.cause, step);
      }
      const actions = later[played];
      if (!actions || viewers.length === 0 || !isLegal(twin.engine, actions)) return;
      trial.ahead.push([...actions]);
      twin = this.#advance(twin.engine, actions, chance.copy());
      real = this.#advance(real.engine, actions, chance);
    }
  }

  #hasLearnt(viewer: Seat | null, real: World<T>, twin: World<T>): boolean {
    const trial = this.#trial;
    const allowed = ({ engine, events }: World<T>): unknown[] => [
      this.#secrets?.mayKnow?.(engine.view(viewer), viewer),
      trial.revealed(trial.heardBy(viewer, events)),
    ];
    return differ(allowed(real), allowed(twin));
  }

  /** The end may show what it likes, but an event of which a part is meant must tell no more. */
  #compareLastEvents(
    viewer: Seat | null,
    real: World<T>,
    twin: World<T>,
    cause: string,
    step: number,
  ): void {
    const trial = this.#trial;
    if (differ(real.engine.outcome, twin.engine.outcome) || this.#hasLearnt(viewer, real, twin))
      return;
    const telling = ({ events }: World<T>): object => ({
      events: trial.heardBy(viewer, events).filter((event) => trial.revealed([event]).length > 0),
    });
    assertAlike(viewer, telling(real), telling(twin), cause, step);
  }

  /** Where nothing is secret, a draw shows to everyone or to nobody. */
  #assertOpen(real: World<T>, twin: Twin<T>, step: number): void {
    const trial = this.#trial;
    const canTell = (viewer: Seat | null): boolean =>
      differ(real.engine.view(viewer), twin.engine.view(viewer)) ||
      differ(trial.heardBy(viewer, real.events), trial.heardBy(viewer, twin.events));
    const aware = trial.viewers.find(canTell);
    const unaware = trial.viewers.find((viewer) => !canTell(viewer));
    if (aware === undefined || unaware === undefined) return;
    throw new Violation(
      `the game says that nothing is secret, but a draw of chance ${when(step)} shows to ${nameOf(aware)} and not to ${nameOf(unaware)}.`,
    );
  }
}

function when(step: number): string {
  return step === 0 ? "at the start" : `in step ${step}`;
}

function assertAlike(
  viewer: Seat | null,
  real: object,
  twin: object,
  cause: string,
  step: number,
): void {
  if (!differ(real, twin)) return;
  const twins = `two games that differ only in ${cause} ${when(step)}`;
  const advice = 'If that is no secret, say so in "secrets".';
  throw new Violation(
    `${nameOf(viewer)} can tell apart ${twins}: ${findDifference(real, twin, "")}. ${advice}`,
  );
}

function differ(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) !== JSON.stringify(b) && findDifference(a, b, "") !== undefined;
}

function isLegal<T extends GameTypes>(engine: Engine<T>, actions: Step<T>): boolean {
  return (
    engine.active.length === actions.length &&
    engine.active.every((seat, at) => engine.check(seat, actions[at] as T["action"]) === null)
  );
}
