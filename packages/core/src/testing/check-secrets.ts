import type { GameTypes, Rng, Seat, Secrets } from "../contract";
import { WAIT } from "../moves/prompt";
import { pick } from "../random/chance";
import type { Generator } from "../random/generator";
import { seededRng } from "../random/rng";
import { candidates, faults } from "./check-actions";
import { findDifference } from "./json";
import {
  differ,
  type Event,
  fail,
  nameOf,
  stepEngine,
  type Trial,
  type Viewer,
  type World,
} from "./trial";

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

type Step = readonly string[];

/** A game just after a step, and that step's events. */
interface Moment {
  readonly engine: World;
  readonly events: readonly Event[];
}

/** A game that has just parted from the real one, by one draw of chance or one hidden action. */
interface Twin extends Moment {
  readonly cause: string;
  /** The seat that took the other action, and so knows. */
  readonly chooser?: Seat;
}

/**
 * Goes through a game, and wherever a secret comes about makes twins in which it came out otherwise.
 * Whoever must not know that secret must not be able to tell a twin from the real game.
 *
 * @param trial - At the start of the game whose `steps` these are.
 */
export function checkSecrets(
  trial: Trial,
  steps: Step[],
  said?: Secrets<GameTypes> | "none",
): void {
  const { rules, session, rng } = trial;
  const secrets = said === "none" ? undefined : said;
  const { seed, options: recorded } = session.record();
  const options = rules.parseOptions(recorded);
  // Step 0 is the start of the game, which may draw too.
  const advance = (engine: World | undefined, actions: Step, chance: Rng): Moment =>
    engine ? play(engine, actions, chance) : { engine: rules.create(options, chance), events: [] };

  const counter = new AlteredChance(seededRng(seed));
  let engine: World | undefined;
  const drawsByStep = [[], ...steps].map((actions) => {
    counter.draws = 0;
    engine = advance(engine, actions, counter).engine;
    return counter.draws;
  });

  const chance = seededRng(seed);
  let stepsWithTwins = 0;
  engine = undefined;
  for (const [step, draws] of drawsByStep.entries()) {
    const actions = steps[step - 1] ?? [];
    const hidden = engine && secrets ? hiddenActions(secrets, engine, actions) : [];
    const isDue = (draws > 0 || hidden.length > 0) && trial.isDue(stepsWithTwins++);
    if (engine) session.step(...actions);
    if (draws > 0 && !said && !trial.isOpen) fail(UNDECLARED);
    const when = step === 0 ? "at the start" : `in step ${step}`;
    const twins: Twin[] = [];
    for (let made = 0; isDue && made < TWINS_A_STEP; made++) {
      if (draws > 0) {
        const altered = new AlteredChance(chance.copy(), { draw: rng.int(draws), rng });
        const cause = `one draw of chance ${when}`;
        twins.push({ ...advance(engine?.clone(), actions, altered), cause });
      }
      // Where many seats choose at once, one twin for each is enough.
      for (const { seat, others } of made * hidden.length < TWINS_A_STEP ? hidden : []) {
        const own = [...actions];
        own[engine?.active.indexOf(seat) ?? 0] = pick(others, rng);
        const cause = `seat ${seat}'s action ${when}`;
        twins.push({ ...advance(engine?.clone(), own, chance.copy()), cause, chooser: seat });
      }
    }
    const real = advance(engine, actions, chance);
    for (const twin of twins) {
      if (secrets) {
        const most = rng.int(5) === 0 ? LONGEST_FOLLOWED : USUALLY_FOLLOWED;
        follow(trial, secrets, [real, twin], steps.slice(step, step + most), chance.copy());
      } else assertOpen(trial, real, twin, when);
      trial.ahead = [];
    }
    engine = real.engine;
  }
}

function play(engine: World, actions: Step, chance: Rng): Moment {
  return { engine, events: stepEngine(engine, actions, chance) };
}

/** For each seat that acts in secret, what else it might have done in secret. */
function hiddenActions(
  secrets: Secrets<GameTypes>,
  engine: World,
  actions: Step,
): { seat: Seat; others: Step }[] {
  if (!secrets.isHidden) return [];
  return engine.active.flatMap((seat, index) => {
    const view = engine.view(seat);
    // In a race, another mover would change who is first.
    const isHidden = (action: string): boolean | undefined =>
      !(engine.timing?.isRace && action === WAIT) && secrets.isHidden?.(action, view);
    const taken = actions[index] as string;
    if (!isHidden(taken)) return [];
    const others = engine.legalActions(seat).filter((other) => other !== taken && isHidden(other));
    return others.length > 0 ? { seat, others } : [];
  });
}

/** Plays the real game's later steps on both, for as long as anyone must not know the difference. */
function follow(
  trial: Trial,
  secrets: Secrets<GameTypes>,
  [start, parted]: [Moment, Twin],
  later: readonly Step[],
  chance: Generator,
): void {
  const tries = candidates(trial, FAULTS_TRIED);
  let real: Moment = { ...start, engine: start.engine.clone() };
  let twin: Moment = parted;
  const hasLearnt = (viewer: Viewer): boolean => {
    const allowed = ({ engine, events }: Moment): unknown[] => [
      secrets.mayKnow?.(engine.view(viewer), viewer),
      trial.revealed(trial.heardBy(viewer, events)),
    ];
    return differ(allowed(real), allowed(twin));
  };
  let viewers = trial.viewers.filter((viewer) => viewer !== parted.chooser);
  const compare = (visible: (moment: Moment, viewer: Viewer) => object): void => {
    for (const viewer of viewers) {
      const [one, other] = [visible(real, viewer), visible(twin, viewer)];
      if (!differ(one, other)) continue;
      const leak = `two games that differ only in ${parted.cause}: ${findDifference(one, other, "")}`;
      fail(`${nameOf(viewer)} can tell apart ${leak}. If that is no secret, say so in "secrets".`);
    }
  };
  for (let played = 0; !real.engine.outcome && !twin.engine.outcome; played++) {
    viewers = viewers.filter((viewer) => !hasLearnt(viewer));
    // An event is heard only once, but a leak in a position lasts, so a sample of those will do.
    const isDue = trial.isDue(played * SPARSER);
    compare(({ engine, events }, viewer) => ({
      ...(isDue && trial.look(engine, [viewer])),
      events: trial.heardBy(viewer, events),
      check: isDue && viewer !== null && faults(engine, viewer, tries),
    }));
    const actions = later[played];
    if (!actions || viewers.length === 0 || !isLegal(twin.engine, actions)) return;
    trial.ahead.push([...actions]);
    twin = play(twin.engine, actions, chance.copy());
    real = play(real.engine, actions, chance);
  }
  // The end may show what it likes, but an event of which a part is meant must tell no more.
  if (differ(real.engine.outcome, twin.engine.outcome)) return;
  viewers = viewers.filter((viewer) => !hasLearnt(viewer));
  compare(({ events }, viewer) => ({
    events: trial.heardBy(viewer, events).filter((event) => trial.revealed([event]).length > 0),
  }));
}

/** Where nothing is secret, a draw shows to everyone or to nobody. */
function assertOpen(trial: Trial, real: Moment, twin: Moment, when: string): void {
  const canTell = (viewer: Viewer): boolean =>
    differ(real.engine.view(viewer), twin.engine.view(viewer)) ||
    differ(trial.heardBy(viewer, real.events), trial.heardBy(viewer, twin.events));
  const aware = trial.viewers.find(canTell);
  const unaware = trial.viewers.find((viewer) => !canTell(viewer));
  if (aware === undefined || unaware === undefined) return;
  const shows = `shows to ${nameOf(aware)} and not to ${nameOf(unaware)}`;
  fail(`the game says that nothing is secret, but a draw of chance ${when} ${shows}.`);
}

function isLegal(engine: World, actions: Step): boolean {
  return (
    engine.active.length === actions.length &&
    engine.active.every((seat, at) => engine.check(seat, actions[at] as string) === null)
  );
}

/** Passes on the draws of a generator and counts them. It can change one, and leave the rest as they are. */
class AlteredChance implements Rng {
  draws = 0;
  readonly #source: Rng;
  readonly #change: { readonly draw: number; readonly rng: Rng } | undefined;

  /** `change` names the draw to change, from 0, and gives the chance for its new value. */
  constructor(source: Rng, change?: { readonly draw: number; readonly rng: Rng }) {
    this.#source = source;
    this.#change = change;
  }

  int(bound: number): number {
    const value = this.#source.int(bound);
    if (this.draws++ !== this.#change?.draw || bound === 1) return value;
    return (value + 1 + this.#change.rng.int(bound - 1)) % bound;
  }

  float(): number {
    const value = this.#source.float();
    return this.draws++ === this.#change?.draw ? this.#change.rng.float() : value;
  }
}
