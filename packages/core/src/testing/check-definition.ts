import { winnersOf } from "../outcome";
import { show } from "../show";
import { type Event, fail, nameOf, type Trial } from "./trial";

/** An outcome's scores are a number for each seat, in which nobody beats the winner. */
export function checkScores({ game, session, seats }: Trial): void {
  const { outcome, options } = session;
  if (!outcome) return;
  const winners = winnersOf(outcome);
  const losers = seats.filter((seat) => !winners.includes(seat));
  // Without teams, each seat is its own.
  const teams = game.isCooperative ? seats.map(() => "") : (game.teams?.(options) ?? seats);
  for (const seat of losers) {
    const partner = winners.find((winner) => teams[winner] === teams[seat]);
    if (partner !== undefined)
      fail(`seat ${partner} wins, and its partner, seat ${seat}, does not.`);
  }
  const { scores } = outcome;
  if (scores === undefined) return;
  if (
    !Array.isArray(scores) ||
    scores.length !== seats.length ||
    ![...scores].every(Number.isFinite)
  )
    fail(`scores must be a list of ${seats.length} finite numbers, one for each seat.`);
  for (const winner of winners) {
    if (losers.some((seat) => scores[seat] > scores[winner]))
      fail(`seat ${winner} wins with the scores ${scores.join(", ")}, but more is better.`);
  }
  if (game.describeScore)
    for (const score of scores) assertText(game.describeScore(score), "describeScore");
  const [lowest, worst] = [Math.min(...scores), game.worstScore?.(options) ?? -Infinity];
  if (!(lowest >= worst))
    fail(`a score of ${lowest} is below the worstScore of ${worst}, so resigning would pay.`);
}

/** The definition can draw this position and tell the step that led to it, for everyone. */
export function checkDefinition(trial: Trial, events: readonly Event[]): void {
  const { game, session, seats, viewers } = trial;
  const { options, active, outcome, length: step } = session;
  const names = game.seatNames?.(options) ?? seats.map(nameOf);
  if (!isLines(names) || names.length !== seats.length) fail("seatNames must name each seat.");
  const teams = game.teams?.(options) ?? names;
  if (!isLines(teams) || teams.length !== seats.length) fail("teams must name each seat's team.");
  for (const seat of game.outOfPlay?.(session.view(null)) ?? []) {
    if (!seats.includes(seat) || active.includes(seat))
      fail(`outOfPlay lists ${show(seat)}, which is active, or no seat.`);
  }
  for (const seat of viewers) {
    const heard = trial.heardBy(seat, events);
    const audience = { seat, names, step };
    if (game.render) assertText(game.render(session.view(seat)), "render");
    if (game.describeStep && step > 0 && !isLines(game.describeStep(heard, audience)))
      fail("describeStep must give a list of texts.");
    for (const event of game.describeEvent ? heard : []) {
      const sentence = game.describeEvent?.(event, audience);
      if (sentence !== null) assertText(sentence, `describeEvent of "${event.type}"`);
    }
  }
  if (outcome) assertText(game.describeReason?.(outcome, names) ?? "", "describeReason");
  for (const seat of active) {
    const fault = game.ticks && session.check(seat, game.ticks.idle);
    if (fault) fail(`the idle action must always be legal, but check gives ${show(fault)}.`);
  }
}

function assertText(value: unknown, source: string): void {
  if (typeof value !== "string") fail(`${source} must give text, not ${show(value)}.`);
}

function isLines(value: unknown): boolean {
  return Array.isArray(value) && value.every((line) => typeof line === "string");
}
