import type { Seat } from "../contract";
import { roundTrip } from "../json";
import { seededRng } from "../random/rng";
import { candidates, faults } from "./check-actions";
import { assertSame, differ, stepEngine, type Trial, type World } from "./trial";

const IMAGINED_STEPS = 4;
const FAULTS_TRIED = 30;

/** An imagined world gives the view that it was made from, and playing it leaves that view alone. */
export function checkImagine(trial: Trial): void {
  const { rules, session, rng } = trial;
  if (!rules.imagine || session.outcome) return;
  for (const seat of trial.seats) {
    const view = roundTrip(session.view(seat));
    const seed = String(rng.int(1e9));
    const world = rules.imagine(view, seededRng(seed));
    const again = trial.look(rules.imagine(view, seededRng(seed)));
    assertSame(trial.look(world), again, "two worlds imagined with the same rng differ");
    const unlike = `either the view leaks what imagine makes up, or imagine is wrong: seat ${seat}'s view and that of its imagined world differ`;
    assertSame(view, world.view(seat), unlike, "view");
    if (!world.outcome) world.step(trial.randomActions(world), rng);
    const shared = "a view differs before and after a world imagined from it moves";
    assertSame(session.view(seat), view, shared, "view");
  }
  if (!trial.isOpen) return;

  // Where nothing is secret there is nothing to make up, so it must go on as the real game does.
  const { engine: real, chance } = trial.rebuild();
  const seat = real.active[0] ?? 0;
  const world = rules.imagine(real.view(seat), rng);
  const parted =
    "a game without secrets and a world imagined from its view part after the same steps. The view lacks some of the state, or the state holds one object in two places, which a view cannot: keep its index instead";
  for (let played = 0; played < IMAGINED_STEPS && !real.outcome; played++) {
    const actions = trial.nextStep(real);
    world.step(actions, chance.copy());
    real.step(actions, chance);
    assertSame(trial.look(real, [seat]), trial.look(world, [seat]), parted);
  }
}

/**
 * A world imagined from a seat's view is a twin of the real one: they differ only in what that
 * seat must not know. So nothing else that reaches the seat may tell them apart.
 */
export function checkImaginedTwins(trial: Trial): void {
  const { rules, session, rng } = trial;
  if (!rules.imagine || session.outcome) return;
  const { engine, chance } = trial.rebuild();
  const tries = candidates(trial, FAULTS_TRIED);
  for (const seat of trial.seats) {
    trial.ahead = [];
    const real = engine.clone();
    const twin = rules.imagine(real.view(seat), rng);
    const leak = `two games that give seat ${seat} the same view can be told apart`;
    const visible = (world: World): object => ({
      ...trial.look(world, [seat, null]),
      check: faults(world, seat, tries),
    });
    assertSame(visible(real), visible(twin), leak);

    const differsFor = (viewer: Seat): boolean => differ(real.view(viewer), twin.view(viewer));
    const differedBefore = trial.seats.some(differsFor);
    const actions = trial.nextStep(real);
    if (real.active.some((mover, at) => twin.check(mover, actions[at] as string))) continue;
    const realEvents = stepEngine(real, actions, chance.copy());
    const twinEvents = stepEngine(twin, actions, chance.copy());
    const [heard, twinHeard] = [trial.heardBy(seat, realEvents), trial.heardBy(seat, twinEvents)];
    const cameOut = differsFor(seat) || trial.revealed([...heard, ...twinHeard]).length > 0;
    if (cameOut || real.outcome || twin.outcome) continue;
    // A step that leaves the twins alike has used the secret up, as a showdown does, and may tell it.
    if (differedBefore && !trial.seats.some(differsFor)) continue;
    assertSame(heard, twinHeard, leak, "events");
  }
}
