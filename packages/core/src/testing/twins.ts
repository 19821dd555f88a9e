import type { GameTypes, Seat } from "../contract";
import { pick } from "../random/chance";
import { candidates, faults } from "./check-actions";
import { assertSame, fail, stepEngine, type Trial, type World } from "./trial";

/** How one of two twin games begins. */
export interface TwinStart<T extends GameTypes> {
  /** For a secret that chance deals. By default both twins have the same seed. */
  seed?: string | number;
  /** For a secret in the options. */
  options?: T["setup"];
  /** For a secret that a player chooses: the opening steps, as many in both twins. */
  steps?: readonly (readonly T["action"][])[];
}

/** Two games that differ only in a secret. After their starts, both get the same actions and the same chance. */
export interface Twins<T extends GameTypes> {
  /** The two beginnings. */
  starts: readonly [TwinStart<T>, TwinStart<T>];
  /** The seats that must not learn the secret. Spectators never may. */
  hiddenFrom: readonly Seat[];
  /** Whether this event, in either game, lets the secret out. The end of a game always does. */
  reveals?(event: T["event"]): boolean;
}

/** Plays two trials' games side by side until the secret comes out, or for `most` steps. */
export function checkTwins(
  trial: Trial,
  other: Trial,
  twins: Twins<GameTypes>,
  most: number,
): void {
  const { starts, hiddenFrom, reveals } = twins;
  const [opening, twinOpening] = [starts[0].steps ?? [], starts[1].steps ?? []];
  if (opening.length !== twinOpening.length) fail("both twins must start with as many steps.");
  const { engine: real, chance } = trial.rebuild();
  const { engine: twin, chance: twinChance } = other.rebuild();
  const leak = "twin games can be told apart";
  for (let step = 0; !real.outcome && !twin.outcome; step++) {
    const tries = candidates(trial);
    const visible = (game: World): object => ({
      ...trial.look(game, [...hiddenFrom, null]),
      check: hiddenFrom.map((seat) => faults(game, seat, tries)),
    });
    assertSame(visible(real), visible(twin), leak);
    const actions = opening[step] ?? actionsLegalInBoth(trial, twin);
    if (!actions || step >= most) return;
    // The sessions check the steps, and one keeps the record. They cannot share their chance.
    trial.session.step(...actions);
    const own = twinOpening[step];
    if (own) other.session.step(...own);
    const twinEvents = stepEngine(twin, own ?? actions, own ? twinChance : chance.copy());
    const events = stepEngine(real, actions, chance);
    if (real.outcome || twin.outcome) return;
    if (reveals && [...events, ...twinEvents].some(reveals)) return;
    for (const viewer of [...hiddenFrom, null]) {
      assertSame(trial.heardBy(viewer, events), trial.heardBy(viewer, twinEvents), leak, "events");
    }
  }
}

/** The secret's owner may have other choices in each twin, and may have none in common. */
function actionsLegalInBoth({ session, rng }: Trial, twin: World): string[] | undefined {
  const choices = session.active.map((seat) =>
    session.legalActions(seat).filter((action) => twin.check(seat, action) === null),
  );
  if (choices.some((legal) => legal.length === 0)) return undefined;
  return choices.map((legal) => pick(legal, rng));
}
