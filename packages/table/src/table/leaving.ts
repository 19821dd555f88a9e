import type { GameTypes, Seat } from "@games/core";
import type { History } from "./history";

/** Takes a seat out of the game, which ends if only one side is left, or one partner. */
export function leave<T extends GameTypes>(history: History<T>, seat: Seat, reason: string): void {
  const { game, session, options, seats } = history;
  const worst = game.worstScore?.(options);
  const teams = game.teams?.(options);
  const sideOf = (other: Seat): string | Seat => teams?.[other] ?? other;
  const others = history.inPlay.filter((other) => other !== seat);
  const sides = new Set(others.map(sideOf));
  if (seats > 2) session.leave({ seat, reason, score: worst });
  if (game.isCooperative ? others.length > 1 : sides.size > 1) return;
  const winners = history.staying.filter(
    (other) => other !== seat && !game.isCooperative && sides.has(sideOf(other)),
  );
  const cannotWin = (other: Seat): boolean => game.canWin?.(session.view(other), other) === false;
  if (reason === "timeout" && winners.length > 0 && winners.every(cannotWin)) {
    end(history, [], "timeout-draw");
    return;
  }
  const best = worst === undefined ? 0 : (game.bestScore?.(options) ?? Math.max(-worst, worst + 1));
  const scores =
    worst === undefined
      ? undefined
      : Array.from({ length: seats }, (_, at) => (winners.includes(at) ? best : worst));
  end(history, winners, reason, scores);
}

/** Ends a game from outside, and lists the winners if its own outcomes would. */
export function end<T extends GameTypes>(
  { game, session }: History<T>,
  winners: readonly Seat[],
  reason: string,
  scores?: readonly number[],
): void {
  const listsWinners = game.rules.readAction || game.teams || game.isCooperative;
  session.end({ winner: winners[0] ?? null, ...(listsWinners && { winners }), reason, scores });
}
