import type { Engine, GameTypes, Seat } from "./contract";
import { GameError } from "./game-error";
import { show } from "./show";

/**
 * Throws the {@link GameError} for a step that `engine` must refuse. A `Session` checks every step
 * itself; an engine calls this at the top of `step` to be just as safe when it is used alone.
 */
export function assertStep<T extends GameTypes>(
  engine: Engine<T>,
  actions: readonly T["action"][],
): void {
  if (engine.outcome) throw gameOver();
  const active = engine.active;
  assertCount(active, actions);
  assertLegal(engine, active, actions);
}

export function gameOver(): GameError {
  return new GameError("game-over", "The game is over.");
}

export function assertCount(active: readonly Seat[], actions: readonly unknown[]): void {
  if (Array.isArray(actions) && actions.length === active.length) return;
  const wanted = `${active.length} action${active.length === 1 ? "" : "s"}`;
  const given = Array.isArray(actions) ? actions.length : show(actions);
  throw new GameError(
    "bad-action",
    `This step takes ${wanted}, one for each active seat, not ${given}.`,
  );
}

export function assertLegal<T extends GameTypes>(
  engine: Engine<T>,
  active: readonly Seat[],
  actions: readonly T["action"][],
): void {
  for (let index = 0; index < actions.length; index++) {
    const seat = active[index] as Seat;
    const action = actions[index] as T["action"];
    if (typeof action !== "string") throw notText(seat, action);
    const fault = engine.check(seat, action);
    if (fault !== null) throw illegalAction(seat, action, fault);
  }
}

export function illegalAction(seat: Seat, action: string, fault: string): GameError {
  const isSentence = /[^a-z\d-]/.test(fault);
  const message = isSentence
    ? fault
    : `${show(action)} is not legal: ${fault.replaceAll("-", " ")}.`;
  return new GameError("illegal-action", message, { seat, fault });
}

export function notText(seat: Seat, action: unknown): GameError {
  return new GameError("bad-action", `An action must be text, not ${show(action)}.`, { seat });
}
