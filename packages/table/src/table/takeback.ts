import type { GameTypes, Rng, Seat } from "@games/core";
import { chanceOf } from "@games/core/internal";
import type { History } from "./history";
import { refusal } from "./refusal";

/**
 * How many steps stay if the seat takes back its last action. It throws if there is none, or if the
 * seat would play it again knowing more: a secret, a roll, or what a rival chose at the same time.
 */
export function planTakeback<T extends GameTypes>(history: History<T>, seat: Seat): number {
  const { game } = history;
  if (game.ticks || (game.hasSecrets?.(history.options) ?? true)) {
    throw refusal("would-reveal", seat);
  }
  // Playing the game again shows which steps drew on chance, at no cost to games with no takeback.
  const record = history.session.record();
  const chance = chanceOf(record);
  let isRevealing = false;
  const watched: Rng = {
    int(bound): number {
      isRevealing ||= bound > 1;
      return chance.int(bound);
    },
    float(): number {
      isRevealing = true;
      return chance.float();
    },
  };
  const engine = game.rules.create(history.options, watched);
  let kept = -1;
  record.steps.forEach((actions, step) => {
    // Only the seat's last action and the steps since then are taken back.
    if (engine.active.includes(seat)) {
      kept = step;
      isRevealing = false;
    }
    isRevealing ||= actions.length > 1;
    engine.step(actions, watched);
  });
  if (kept < (history.session.left.at(-1)?.step ?? 0)) throw refusal("nothing-to-take-back", seat);
  if (isRevealing) throw refusal("would-reveal", seat);
  return kept;
}
