// The entry of a worker thread. The game's code and the trusted bots run only here.
import { writeSync } from "node:fs";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type GameDefinition, type GameTypes, isGameError } from "@games/core";
import { toGame } from "@games/core/internal";
import { gameIn, whereThrown } from "@games/system";
import { Table } from "@games/table";
import { limitOutput } from "../bots/limit-output";
import { ProcessBot } from "../bots/process-bot";
import { ContestError, cannotLoad, describeThrown, Fault } from "../errors";
import { load } from "../load";
import { sidesOf } from "../results/sides";
import { ContestTable } from "./contest-table";
import { Contestants } from "./contestants";
import { beat, GAME, PROCESS } from "./heartbeat";
import type { GameFacts, Job, PlayedGame, Reply, Request, StartFailure, Tasks, Venue } from "./job";

/** A batch of games is handed back after this long, so that slow ones spread over the threads. */
const BATCH_MS = 50;
const STANDARD_ERROR = 2;

const port = parentPort as MessagePort;
const { job, counters } = workerData as { job: Job; counters: Int32Array };
const send = (reply: Reply): void => port.postMessage(reply);

function tasksFor(game: GameDefinition<GameTypes>): Tasks {
  const venue: Venue = {
    ...job,
    // A prototype, and not a spread, keeps the methods of a definition that is a class.
    game: Object.create(game, { ticks: { value: undefined } }),
    beat: (runner, step) => beat(counters, runner, step),
    onOutput: limitOutput((name, text) => send({ type: "output", name, text })),
  };
  const contestants = new Contestants(venue);
  return {
    async load(): Promise<GameFacts> {
      const { options } = new Table(venue.game, { options: job.options }).record();
      const { id, version } = game.rules;
      const mayHaveSecrets = game.hasSecrets?.(options) ?? true;
      const sides = sidesOf(game, options);
      return { id, version, title: game.title ?? id, options, sides, mayHaveSecrets };
    },
    async check(name): Promise<StartFailure | null> {
      venue.beat(PROCESS);
      try {
        const contestant = await contestants.get(name);
        if (contestant instanceof ProcessBot) await contestant.launch();
        return null;
      } catch (error) {
        if (error instanceof Fault) return { reason: error.message, output: error.output };
        throw error;
      }
    },
    async play(assignments): Promise<PlayedGame[]> {
      const start = performance.now();
      const games: PlayedGame[] = [];
      for (const assignment of assignments) {
        Atomics.store(counters, GAME, games.length);
        try {
          games.push(await new ContestTable(venue, assignment).play(contestants));
        } catch (error) {
          throw blameGame(`in game ${assignment.number}`, error);
        }
        if (performance.now() - start > BATCH_MS) break;
      }
      return games;
    },
    close: () => contestants.close(),
  };
}

function blameGame(when: string, error: unknown): ContestError {
  if (error instanceof ContestError) return error;
  const cause = describeThrown(error) + whereThrown(error);
  return new ContestError(`${job.source.name} failed ${when}: ${cause}`);
}

/** What the game prints must not spoil the results on standard output, nor pile up in a buffer. */
function writeToStandardError(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
  try {
    writeSync(STANDARD_ERROR, Buffer.from(chunk));
  } catch {
    // Nobody is reading, or not fast enough.
  }
  const done = rest.at(-1);
  if (typeof done === "function") queueMicrotask(() => done());
  return true;
}

process.stdout.write = writeToStandardError;
process.stderr.write = writeToStandardError;
const tasks = load(job.source, gameIn)
  .then(toGame)
  .then(tasksFor, (error) => Promise.reject(cannotLoad(job.source.name, error)));
// The first request hears of a failure.
tasks.catch(() => {});
port.on("message", async ([id, task, argument]: Request) => {
  try {
    send({ type: "done", id, value: await (await tasks)[task](argument as never) });
  } catch (error) {
    if (isGameError(error) && error.code === "bad-options") {
      send({ type: error.code, id, message: error.message });
    } else send({ type: "failed", id, message: blameGame("to start", error).message });
  }
});
