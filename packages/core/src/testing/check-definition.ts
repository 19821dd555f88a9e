import type { GameTypes } from "../contract";
import type { GameDefinition } from "../game-definition";
import { winnersOf } from "../outcome";
import { show } from "../show";
import { assertThat, nameOf, type Trial } from "./trial";

/** An outcome's scores are a number for each seat, in which nobody beats the winner. */
export function checkScores<T extends GameTypes>(
  { session, seats }: Trial<T>,
  game: GameDefinition<T>,
): void {
  const { outcome } = session;
  if (!outcome) return;
  const { scores } = outcome;
  const winners = winnersOf(outcome);
  const teams = game.isCooperative ? seats.map(() => "") : game.teams?.(session.options);
  for (const seat of teams ? seats : []) {
    const partner = winners.find((winner) => teams?.[winner] === teams?.[seat]);
    assertThat(
      partner === undefined || winners.includes(seat),
      `seat ${partner} wins, and its partner, seat ${seat}, does not.`,
    );
  }
  if (scores === undefined) return;
  assertThat(
    Array.isArray(scores) &&
      scores.length === seats.length &&
      seats.every((seat) => Number.isFinite(scores[seat])),
    `scores must be a list of ${seats.length} finite numbers, one for each seat.`,
  );
  for (const winner of winners) {
    assertThat(
      seats.every(
        (seat) => winners.includes(seat) || (scores[seat] as number) <= (scores[winner] as number),
      ),
      `seat ${winner} wins with the scores ${scores.join(", ")}, but more is better.`,
    );
  }
  for (const score of game.describeScore ? scores : [])
    assertText(game.describeScore?.(score), "describeScore");
  const worst = game.worstScore?.(session.options) ?? -Infinity;
  assertThat(
    Math.min(...scores) >= worst,
    `a score of ${Math.min(...scores)} is below the worstScore of ${worst}, so resigning would pay.`,
  );
}

/** The definition can draw this position and tell the step that led to it, for everyone. */
export function checkDefinition<T extends GameTypes>(
  trial: Trial<T>,
  game: GameDefinition<T>,
  events: readonly T["event"][],
  step: number,
): void {
  const { session, seats, viewers } = trial;
  const names = game.seatNames?.(session.options) ?? seats.map(nameOf);
  assertThat(isLines(names) && names.length === seats.length, "seatNames must name each seat.");
  const teams = game.teams?.(session.options) ?? names;
  assertThat(isLines(teams) && teams.length === seats.length, "teams must name each seat's team.");
  for (const seat of game.outOfPlay?.(session.view(null)) ?? []) {
    assertThat(
      seats.includes(seat) && !session.active.includes(seat),
      `outOfPlay lists ${show(seat)}, which is active, or no seat.`,
    );
  }
  for (const seat of viewers) {
    const heard = trial.heardBy(seat, events);
    const audience = { seat, names, step };
    if (game.render) assertText(game.render(session.view(seat)), "render");
    if (game.describeStep && step > 0) {
      assertThat(
        isLines(game.describeStep(heard, audience)),
        "describeStep must give a list of texts.",
      );
    }
    for (const event of game.describeEvent ? heard : []) {
      const sentence = game.describeEvent?.(event, audience);
      if (sentence !== null) assertText(sentence, `describeEvent of "${event.type}"`);
    }
  }
  if (session.outcome) {
    assertText(game.describeReason?.(session.outcome, names) ?? "", "describeReason");
  }
  for (const seat of session.active) {
    const fault = game.ticks && session.check(seat, game.ticks.idle);
    assertThat(!fault, `the idle action must always be legal, but check gives ${show(fault)}.`);
  }
}

function assertText(value: unknown, source: string): void {
  assertThat(typeof value === "string", `${source} must give text, not ${show(value)}.`);
}

function isLines(value: unknown): boolean {
  return Array.isArray(value) && value.every((line) => typeof line === "string");
}
