import { createRng, Session } from "@games/core";
import { expect } from "vitest";
import { battleshipRules } from "./index";

export const many = (count, length) => Array(count).fill(length);

/** A game in which both seats have placed their fleets alike, and these shots are fired. */
export function started(options, placements, shots = []) {
  const session = new Session(battleshipRules, { seed: 1, options });
  for (const action of [...placements, ...placements, ...shots]) session.step(action);
  return session;
}

/** Lets one bot play both seats until `done`, or to the end. */
export function playOn(session, bot, done = () => false) {
  while (!session.outcome && !done()) session.step(bot.choose(session.turn(session.active[0])));
  return session;
}

export const played = (bot, options, seed) =>
  playOn(new Session(battleshipRules, { seed, options }), bot);

/** Where each ship of a seat lies, as lists of cells. */
export const layoutOf = (session, seat) =>
  session.view(seat).fleets[seat].map(({ cells }) => cells);

/** Every square that the bot ever picks, over many seeds, after these shots at this fleet. */
export function choices(bot, options, placements, shots, tries = 200) {
  const turn = started(
    options,
    placements,
    shots.flatMap((cell) => [cell, cell]),
  ).turn(0);
  const { seat, view, legalActions } = turn;
  const rng = createRng("choices");
  const picks = Array.from({ length: tries }, () => bot.choose({ seat, view, legalActions, rng }));
  return [...new Set(picks)].sort();
}

export const failure = (code, more = {}) =>
  expect.objectContaining({ name: "GameError", code, ...more });
