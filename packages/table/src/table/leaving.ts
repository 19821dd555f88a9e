import { type GameDefinition, type GameTypes, pick, type Seat } from "@games/core";
import type { History } from "./history";

/** Takes a seat out of the game, which ends if only one is left, or none. */
export function leave<T extends GameTypes>(
  game: GameDefinition<T>,
  history: History<T>,
  seat: Seat,
  reason: string,
): void {
  const worst = game.worstScore?.(history.options);
  const others = history.staying.filter((other) => other !== seat);
  if (history.seats > 2) history.session.leave({ seat, reason, score: worst });
  if (others.length > 1) return;
  const winner = others[0] ?? null;
  if (worst === undefined) {
    history.session.end({ winner, reason });
  } else {
    const best = game.bestScore?.(history.options) ?? Math.max(-worst, worst + 1);
    const scores = Array.from({ length: history.seats }, (_, at) => (at === winner ? best : worst));
    history.session.end({ winner, reason, scores });
  }
}

/** What the table plays for a seat that has left: nothing on ticks, and otherwise at random. */
export function standInAction<T extends GameTypes>(
  game: GameDefinition<T>,
  history: History<T>,
  seat: Seat,
): T["action"] {
  if (game.ticks) return game.ticks.idle;
  const turn = history.session.turn(seat);
  return pick(turn.legalActions(), turn.rng);
}
