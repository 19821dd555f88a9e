import { pick } from "../bots/random-bot";
import type { GameTypes, Seat } from "../contract";
import { Session } from "../session";
import { candidates } from "./check-actions";
import { faults } from "./check-imagine";
import { demand, demandSame, type Trial } from "./trial";

/** How one of two twin games begins. */
export interface TwinStart<T extends GameTypes> {
  /** For a secret that chance deals. By default both twins have the same seed. */
  seed?: string | number;
  /** For a secret in the options. */
  options?: T["setup"];
  /** For a secret that a player chooses: the opening steps, as many in both twins. */
  steps?: readonly (readonly T["action"][])[];
}

/** Two games that differ only in a secret. After their starts, both get the same random actions. */
export interface Twins<T extends GameTypes> {
  /** The two beginnings. */
  starts: readonly [TwinStart<T>, TwinStart<T>];
  /** The seats that must not learn the secret. Spectators never may. */
  hiddenFrom: readonly Seat[];
  /** Whether this event, in either game, lets the secret out. The end of a game always does. */
  reveals?(event: T["event"]): boolean;
}

export function startTwin<T extends GameTypes>(
  rules: Trial<T>["rules"],
  { seed, options }: TwinStart<T>,
  sharedSeed: string,
): Session<T> {
  return new Session(rules, { seed: seed ?? sharedSeed, options });
}

/** Plays the trial's session and its `twin` side by side until the secret comes out. */
export function checkTwins<T extends GameTypes>(
  trial: Trial<T>,
  twin: Session<T>,
  { starts, hiddenFrom, reveals }: Twins<T>,
  mostSteps: number,
): void {
  const { session } = trial;
  const [opening, twinOpening] = [starts[0].steps ?? [], starts[1].steps ?? []];
  demand(opening.length === twinOpening.length, "both twins must start with as many steps.");
  const leak = "twin games can be told apart";
  for (let step = 0; !session.outcome && !twin.outcome; step++) {
    const tries = candidates(trial);
    const sight = (game: Session<T>): object => ({
      ...trial.snapshot(game, [...hiddenFrom, null]),
      check: hiddenFrom.map((seat) => faults(game, seat, tries)),
    });
    demandSame(sight(session), sight(twin), leak);
    const actions = opening[step] ?? actionsLegalInBoth(trial, twin);
    if (!actions || step >= mostSteps) return;
    const events = session.step(...actions);
    const twinEvents = twin.step(...(twinOpening[step] ?? actions));
    if (session.outcome || twin.outcome) return;
    if (reveals && [...events, ...twinEvents].some(reveals)) return;
    demandSame(events, twinEvents, leak, "events");
  }
}

/** The secret's owner may have other choices in each twin, and may have none in common. */
function actionsLegalInBoth<T extends GameTypes>(
  { session, rng }: Trial<T>,
  twin: Session<T>,
): T["action"][] | undefined {
  const choices = session.active.map((seat) =>
    session.legalActions(seat).filter((action) => twin.check(seat, action) === null),
  );
  if (choices.some((legal) => legal.length === 0)) return undefined;
  return choices.map((legal) => pick(legal, rng));
}
