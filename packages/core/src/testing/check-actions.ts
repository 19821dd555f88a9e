import type { Seat } from "../contract";
import { isGameError } from "../game-error";
import { winnersOf } from "../outcome";
import { pick } from "../random/chance";
import { seededRng } from "../random/rng";
import { show } from "../show";
import { assertSame, fail, stepEngine, type Trial, Violation, type World } from "./trial";

const JUNK = ["", " ", "?", "-1", "1.5", "__proto__", "constructor", "x".repeat(300)];
/** How many legal actions are remembered, how many misspelt at a position, and how many illegal ones played. */
const REMEMBERED = 500;
const MISSPELT = 8;
const ILLEGAL = 4;
/** How many of them each seat is asked about at a position. */
const MOST_TRIED = 120;

const BAD_OUTCOME =
  "outcome must be null, or have a reason, and a winner that is a seat or null, or a list of winners.";

/** Whoever is active can move, and a finished game has a proper outcome and nobody active. */
export function checkProgress({ session, seats, viewers }: Trial): void {
  const { active, outcome } = session;
  const inOrder = seats.filter((seat) => active.includes(seat));
  assertSame(active, inOrder, "active must list different seats, in order", "active");
  for (const seat of active) {
    if (outcome) fail(`seat ${seat} is still active after the end.`);
    if (!session.legalActions(seat).length) fail(`seat ${seat} is active, with no legal action.`);
  }
  if (outcome === null) return;
  if (typeof outcome?.reason !== "string" || !viewers.includes(outcome.winner)) fail(BAD_OUTCOME);
  if (!winnersOf(outcome).every((seat) => seats.includes(seat))) fail(BAD_OUTCOME);
}

/** `legalActions`, `check` and `parseAction` tell one story. */
export function checkActions(trial: Trial): void {
  const { engine } = trial.rebuild();
  const tries = candidates(trial, MOST_TRIED);
  for (const seat of trial.seats) {
    const listed = engine.legalActions(seat);
    const legal = new Set(listed);
    if (legal.size < listed.length) fail("legalActions lists an action twice.");
    if (legal.size > 0 && !engine.active.includes(seat))
      fail(`seat ${seat} is not active, yet has legal actions.`);
    const changed = listed.find((action) => parse(trial, action) !== action);
    if (changed !== undefined) fail(`parseAction does not keep ${show(changed)} as it is.`);
    for (const action of [...legal, ...tries]) {
      const fault = engine.check(seat, action);
      if (legal.has(action) ? fault === null : typeof fault === "string") continue;
      if (fault === null && engine.listsAll?.(seat) === false) continue;
      if (fault === null && isSynonym(trial, engine, seat, action)) continue;
      const claim = `${legal.has(action) ? "lists" : "leaves out"} ${show(action)}`;
      fail(`for seat ${seat}, legalActions ${claim}, but check gives ${show(fault)}.`);
    }
  }
}

/** Whether an action that `legalActions` leaves out does just what a listed one does. */
function isSynonym(trial: Trial, engine: World, seat: Seat, action: string): boolean {
  const others = trial.randomActions(engine);
  const result = (own: string): string => {
    const copy = engine.clone();
    const actions = others.map((other, at) => (engine.active[at] === seat ? own : other));
    const events = stepEngine(copy, actions, seededRng("the same for each action"));
    return JSON.stringify([events, trial.look(copy)]);
  };
  // A synonym most likely starts as its twin does, as "B7 down" and "B7 across" do.
  const inCommon = (other: string): number => [...action, ""].findIndex((c, at) => c !== other[at]);
  const likeliestFirst = [...engine.legalActions(seat)].sort((a, b) => inCommon(b) - inCommon(a));
  if (likeliestFirst.length === 0) return false;
  const unlisted = result(action);
  return likeliestFirst.some((listed) => result(listed) === unlisted);
}

/** A step that is refused throws a `GameError`, and leaves the game as it was. */
export function checkRefusals(trial: Trial): void {
  const { session, rng } = trial;
  const before = trial.snapshot();
  const legal = trial.randomActions();
  const attempts = [[...legal, "?"]];
  for (const [index, seat] of session.active.entries()) {
    const listed = new Set(session.legalActions(seat));
    const illegal = candidates(trial).filter((action) => !listed.has(action));
    for (const wrong of [
      pick(JUNK, rng),
      ...illegal.slice(0, ILLEGAL).map(() => pick(illegal, rng)),
    ])
      attempts.push(legal.map((action, at) => (at === index ? wrong : action)));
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

/** Up to `most` canonical actions worth trying: those seen so far, and slight misspellings of some. */
export function candidates(trial: Trial, most = Infinity): string[] {
  const { session, seen, rng } = trial;
  for (const seat of session.active) {
    for (const action of session.legalActions(seat)) if (seen.size < REMEMBERED) seen.add(action);
  }
  const all = [...seen];
  const misspelt = all.slice(0, MISSPELT).map(() => {
    const action = pick(all, rng);
    const at = rng.int(action.length || 1);
    const character = String.fromCharCode(action.charCodeAt(at) + pick([-1, 1], rng));
    return action.slice(0, at) + character + action.slice(at + 1);
  });
  all.push(...[...misspelt, pick(JUNK, rng)].flatMap((text) => parse(trial, text) ?? []));
  return all.length <= most ? all : Array.from({ length: most }, () => pick(all, rng));
}

/** The canonical action for `text`, or `undefined` if the ruleset properly refuses it. */
function parse({ rules }: Trial, text: string): string | undefined {
  let action: string;
  try {
    action = rules.parseAction(text);
  } catch (error) {
    if (isGameError(error) && error.code === "bad-action") return undefined;
    const problem = `parseAction must refuse ${show(text)} with a "bad-action" GameError.`;
    throw new Violation(problem, { cause: error });
  }
  if (typeof action === "string" && rules.parseAction(action) === action) return action;
  return fail(`parseAction turns ${show(text)} into ${show(action)}, which is not canonical.`);
}

/** What `check` says of each action. */
export function faults(world: World, seat: Seat, actions: readonly string[]): object {
  return Object.fromEntries(actions.map((action) => [action, world.check(seat, action)]));
}
