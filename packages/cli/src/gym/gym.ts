import { isatty } from "node:tty";
import { isGameError } from "@games/core";
import { signals } from "signal-exit";
import type { Catalog } from "../catalog";
import { isFailure, UsageError } from "../errors";
import { findEntry } from "../files/game-module";
import { Batch, MaskedAction } from "./batch";
import { readSettings } from "./settings";
import { jsonMessage, KINDS, requests, send } from "./wire";

/** Answers requests until standard input ends. The first is the settings. */
export async function runGym(catalog: Catalog, given: string): Promise<void> {
  if (isatty(0)) throw new UsageError("This is for Python: games_gym.make(GAME) starts it.");
  // A handler could not run while this waits for a request.
  for (const signal of signals) process.removeAllListeners(signal);
  let batch: Batch | undefined;
  for (const { kind, body } of requests()) {
    let reply: Buffer;
    try {
      if (!batch) {
        const { game } = await findEntry(given, catalog);
        batch = new Batch(readSettings(game, JSON.parse(body.toString())));
        reply = jsonMessage(batch.describe());
      } else if (kind === KINDS.numbers) {
        reply = await batch.step(new Int32Array(body.buffer, body.byteOffset, body.length / 4));
      } else {
        const { ask, seeds, index, seat } = JSON.parse(body.toString());
        reply =
          ask === "reset" ? await batch.reset(seeds) : jsonMessage(batch.tell(ask, index, seat));
      }
    } catch (error) {
      // The author of a game that throws wants to know where.
      const isExpected = isFailure(error) || isGameError(error);
      const text = isExpected ? error.message : String((error as Error)?.stack ?? error);
      reply = jsonMessage(text, error instanceof MaskedAction ? KINDS.masked : KINDS.error);
    }
    send(reply);
  }
}
