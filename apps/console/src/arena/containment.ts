// Keeps a bot's accidents from spoiling the output or another bot's game. It is no sandbox.
import { AsyncLocalStorage } from "node:async_hooks";
import { writeSync } from "node:fs";
import type { GameTypes, Player } from "@games/core";

const STANDARD_ERROR = 2;

/** How to fail the move from which the running code descends. */
const failMove = new AsyncLocalStorage<(error: unknown) => void>();

/**
 * Sends whatever this thread prints straight to standard error, where no buffer can pile up, and
 * keeps an error in a timer or a forgotten promise from ending the thread.
 */
export function containThread(): void {
  process.stdout.write = writeToStandardError;
  process.stderr.write = writeToStandardError;
  // Once its move is answered, a stray error has nothing left to fail.
  const blame = (error: unknown): void => failMove.getStore()?.(error);
  process.removeAllListeners("uncaughtException");
  process.on("uncaughtException", blame).on("unhandledRejection", blame);
}

/** The factory, with players whose move fails if a callback that it waits for throws. */
export function containStrayErrors(factory: () => Player<GameTypes>): () => Player<GameTypes> {
  const contain = (player: Player<GameTypes>): Player<GameTypes> => {
    if (typeof player?.choose !== "function") return player;
    return {
      choose: (turn) =>
        new Promise((resolve, reject) => {
          const answer = failMove.run(reject, () => player.choose(turn));
          Promise.resolve(answer).then(resolve, reject);
        }),
    };
  };
  return () => {
    const made = factory();
    // The arena waits for a factory that is async, though its type does not promise so.
    return made instanceof Promise ? (made.then(contain) as never) : contain(made);
  };
}

function writeToStandardError(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
  try {
    writeSync(STANDARD_ERROR, Buffer.from(chunk));
  } catch {
    // Nobody is reading, or not fast enough. That is no fault of the bot's.
  }
  const done = rest.at(-1);
  if (typeof done === "function") queueMicrotask(() => done());
  return true;
}
