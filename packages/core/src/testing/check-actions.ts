import type { Engine, GameTypes, Seat } from "../contract";
import { isGameError } from "../game-error";
import { winnersOf } from "../outcome";
import { pick } from "../random/chance";
import { seededRng } from "../random/rng";
import { show } from "../show";
import { assertSame, assertThat, stepEngine, type Trial, Violation } from "./trial";

const JUNK = ["", " ", "?", "-1", "1.5", "__proto__", "constructor", "x".repeat(300)];
/** How many legal actions are remembered, how many misspelt at a position, and how many illegal ones played. */
const REMEMBERED = 500;
const MISSPELT = 8;
const ILLEGAL = 4;
/** How many of them each seat is asked about at a position. */
const MOST_TRIED = 120;

/** Whoever is active can move, and a finished game has a proper outcome and nobody active. */
export function checkProgress<T extends GameTypes>({ session, seats }: Trial<T>): void {
  const { active, outcome } = session;
  const inOrder = seats.filter((seat) => active.includes(seat));
  assertSame(active, inOrder, "active must list different seats, in order", "active");
  for (const seat of active) {
    assertThat(!outcome, `seat ${seat} is still active after the end.`);
    assertThat(
      session.legalActions(seat).length > 0,
      `seat ${seat} is active, with no legal action.`,
    );
  }
  if (outcome === null) return;
  assertThat(
    typeof outcome?.reason === "string" &&
      (outcome.winner === null || seats.includes(outcome.winner)) &&
      winnersOf(outcome).every((seat) => seats.includes(seat)),
    "outcome must be null, or have a reason, and a winner that is a seat or null, or a list of winners.",
  );
}

/** `legalActions`, `check` and `parseAction` tell one story. */
export function checkActions<T extends GameTypes>(trial: Trial<T>): void {
  const { engine } = trial.rebuild();
  const tries = someCandidates(trial, MOST_TRIED);
  for (const seat of trial.seats) {
    const legal = new Set(engine.legalActions(seat));
    assertThat(
      legal.size === engine.legalActions(seat).length,
      "legalActions lists an action twice.",
    );
    assertThat(
      legal.size === 0 || engine.active.includes(seat),
      `seat ${seat} is not active, yet has legal actions.`,
    );
    for (const action of legal) {
      assertThat(
        parse(trial, action) === action,
        `parseAction does not keep ${show(action)} as it is.`,
      );
    }
    for (const action of [...legal, ...tries]) {
      const fault = engine.check(seat, action);
      if (legal.has(action) ? fault === null : typeof fault === "string") continue;
      if (fault === null && engine.listsAll?.(seat) === false) continue;
      if (fault === null && isSynonym(trial, engine, seat, action)) continue;
      const listed = legal.has(action) ? "lists" : "leaves out";
      throw new Violation(
        `for seat ${seat}, legalActions ${listed} ${show(action)}, but check gives ${show(fault)}.`,
      );
    }
  }
}

/** Whether an action that `legalActions` leaves out does just what a listed one does. */
function isSynonym<T extends GameTypes>(
  trial: Trial<T>,
  engine: Engine<T>,
  seat: Seat,
  action: T["action"],
): boolean {
  const others = trial.randomActions(engine);
  const result = (own: T["action"]): string => {
    const copy = engine.clone();
    const actions = others.map((other, at) => (engine.active[at] === seat ? own : other));
    const events = stepEngine(copy, actions, seededRng("the same for each action"));
    return JSON.stringify([events, trial.look(copy)]);
  };
  // A synonym most likely starts as its twin does, as "B7 down" and "B7 across" do.
  const commonPrefix = (listed: string): number =>
    [...action, ""].findIndex((c, at) => c !== listed[at]);
  const likeliestFirst = [...engine.legalActions(seat)].sort(
    (a, b) => commonPrefix(b) - commonPrefix(a),
  );
  if (likeliestFirst.length === 0) return false;
  const unlisted = result(action);
  return likeliestFirst.some((listed) => result(listed) === unlisted);
}

/** A step that is refused throws a `GameError`, and leaves the game as it was. */
export function checkRefusals<T extends GameTypes>(trial: Trial<T>): void {
  const { session } = trial;
  const before = trial.snapshot();
  const legal = trial.randomActions();
  const attempts: string[][] = [[...legal, "?"]];
  for (const [index, seat] of session.active.entries()) {
    for (const wrong of illegalSample(trial, seat)) {
      attempts.push(legal.map((action, at) => (at === index ? wrong : action)));
    }
  }
  for (const actions of attempts) {
    try {
      session.step(...actions);
    } catch (error) {
      if (isGameError(error)) continue;
      throw error;
    }
    // Whether it should have been accepted is for `checkActions` to say.
    session.undo();
  }
  assertSame(before, trial.look(), "the game differs before and after a refused step");
}

/** Canonical actions worth trying: those seen so far, and slight misspellings of some. */
export function candidates<T extends GameTypes>(trial: Trial<T>): T["action"][] {
  const { session, seen, rng } = trial;
  for (const seat of session.active) {
    for (const action of session.legalActions(seat)) if (seen.size < REMEMBERED) seen.add(action);
  }
  const known = [...seen];
  const misspelt = known.slice(0, MISSPELT).map(() => {
    const action = pick(known, rng);
    const at = rng.int(action.length || 1);
    const character = String.fromCharCode(action.charCodeAt(at) + pick([-1, 1], rng));
    return action.slice(0, at) + character + action.slice(at + 1);
  });
  return [...known, ...[...misspelt, pick(JUNK, rng)].flatMap((text) => parse(trial, text) ?? [])];
}

/** Up to `most` of the candidates, at random. */
export function someCandidates<T extends GameTypes>(trial: Trial<T>, most: number): T["action"][] {
  const known = candidates(trial);
  return known.length <= most ? known : known.slice(0, most).map(() => pick(known, trial.rng));
}

function illegalSample<T extends GameTypes>(trial: Trial<T>, seat: Seat): string[] {
  const legal = new Set(trial.session.legalActions(seat));
  const illegal = candidates(trial).filter((action) => !legal.has(action));
  return [pick(JUNK, trial.rng), ...illegal.slice(0, ILLEGAL).map(() => pick(illegal, trial.rng))];
}

/** The canonical action for `text`, or `undefined` if the ruleset properly refuses it. */
function parse<T extends GameTypes>({ rules }: Trial<T>, text: string): T["action"] | undefined {
  let action: T["action"];
  try {
    action = rules.parseAction(text);
  } catch (error) {
    if (isGameError(error) && error.code === "bad-action") return undefined;
    const problem = `parseAction must refuse ${show(text)} with a "bad-action" GameError.`;
    throw new Violation(problem, { cause: error });
  }
  assertThat(
    typeof action === "string" && rules.parseAction(action) === action,
    `parseAction turns ${show(text)} into ${show(action)}, which is not canonical.`,
  );
  return action;
}

/** What `check` says of each action. */
export function faults<T extends GameTypes>(
  game: { check(seat: Seat, action: T["action"]): string | null },
  seat: Seat,
  actions: readonly T["action"][],
): object {
  return Object.fromEntries(actions.map((action) => [action, game.check(seat, action)]));
}
