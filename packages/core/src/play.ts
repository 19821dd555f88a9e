import type { GameTypes, Outcome, Player } from "./contract";
import { GameError } from "./game-error";
import type { Session } from "./session";

/** The part of `AbortSignal` that this package needs. */
export interface AbortSignalLike {
  /** Whether to stop. */
  readonly aborted: boolean;
  /** What to reject with. */
  readonly reason?: unknown;
  /** Starts listening for the abort. */
  addEventListener(type: "abort", listener: () => void): void;
  /** Stops listening. */
  removeEventListener(type: "abort", listener: () => void): void;
}

/**
 * Lets the players play the session to its end. All active seats are asked at once.
 *
 * An abort, a player's exception or an illegal answer rejects the promise and leaves the session
 * ready to go on. If the session changes while a player thinks, by an undo or a resignation say,
 * the pending answers are dropped and play goes on from the new position.
 *
 * @param players - One for each seat that is ever active, in seat order.
 *
 * @example
 * ```ts
 * import { battleshipBots, battleshipRules } from "@games/battleship";
 * import { play, Session } from "@games/core";
 *
 * const session = new Session(battleshipRules, { seed: 7, options: { mode: "salvo" } });
 * const outcome = await play(session, [battleshipBots.hard(), battleshipBots.normal()]);
 * console.log(outcome.reason); // => sunk
 * ```
 */
export async function play<T extends GameTypes>(
  session: Session<T>,
  players: readonly Player<T>[],
  hooks: {
    /** Stops the game, also while a player thinks. */
    signal?: AbortSignalLike;
    /** Gets each step's public events. The next step waits for it. */
    onStep?(events: readonly T["event"][]): void | Promise<void>;
  } = {},
): Promise<Outcome> {
  const { signal } = hooks;
  for (;;) {
    if (signal?.aborted) throw abortReason(signal);
    const { outcome, revision } = session;
    if (outcome) return outcome;
    let answers = ask(session, players);
    if (answers.some(isPromise)) {
      answers = await untilStale(session, revision, Promise.all(answers), signal);
    }
    if (session.revision !== revision || signal?.aborted) continue;
    const events = session.step(...(answers as T["action"][]));
    const pause = hooks.onStep?.(events);
    if (isPromise(pause)) await unlessAborted(pause, signal);
  }
}

/** Each active seat's answer, or a promise of it. */
function ask<T extends GameTypes>(session: Session<T>, players: readonly Player<T>[]): unknown[] {
  const answers: unknown[] = [];
  for (const seat of session.active) {
    try {
      const player = players[seat];
      if (typeof player?.choose !== "function") {
        throw new GameError("bad-options", `Seat ${seat} needs a player with a choose method.`, {
          seat,
        });
      }
      answers.push(player.choose(session.turn(seat)));
    } catch (error) {
      // As a rejection, so that an earlier seat's promise is not left unhandled.
      answers.push(Promise.reject(error));
      break;
    }
  }
  return answers;
}

/** Waits for the answers, or gives none once the session has moved past `revision`. */
async function untilStale<T extends GameTypes>(
  session: Session<T>,
  revision: number,
  answers: Promise<unknown[]>,
  signal?: AbortSignalLike,
): Promise<unknown[]> {
  let stop: (() => void) | undefined;
  const stale = new Promise<unknown[]>((resolve) => {
    stop = session.subscribe(() => resolve([]));
    if (session.revision !== revision) resolve([]);
  });
  try {
    return await unlessAborted(Promise.race([answers, stale]), signal);
  } finally {
    stop?.();
  }
}

function unlessAborted<Value>(work: PromiseLike<Value>, signal?: AbortSignalLike): Promise<Value> {
  let abort: () => void;
  return new Promise<Value>((resolve, reject) => {
    abort = (): void => reject(signal && abortReason(signal));
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    work.then(resolve, reject);
  }).finally(() => signal?.removeEventListener("abort", abort));
}

export function abortReason(signal: AbortSignalLike): unknown {
  return signal.reason ?? new Error("The game was aborted.");
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}
