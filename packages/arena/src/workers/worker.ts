// The entry of a worker thread. The game's code and the trusted bots run only here.
import { writeSync } from "node:fs";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type GameDefinition, type GameTypes, isGameError } from "@games/core";
import { toGame } from "@games/core/internal";
import { gameIn, whereThrown } from "@games/system";
import { Table } from "@games/table";
import { limitOutput } from "../bots/limit-output";
import { ProcessBot } from "../bots/process-bot";
import { ContestError, describeLoadError, describeThrown, Fault } from "../errors";
import { load } from "../load";
import { drawReplay } from "../report/replay";
import { sidesOf } from "../results/places";
import { ContestTable, type Venue } from "./contest-table";
import { Contestants } from "./contestants";
import { Heartbeat, PROCESS } from "./heartbeat";
import type {
  Assignment,
  GameFacts,
  Job,
  PlayedGame,
  Reply,
  Request,
  StartFailure,
  Tasks,
} from "./job";
import { score } from "./scoring";

/** A batch of games is handed back after this long, so that slow ones spread over the threads. */
const BATCH_MS = 50;
const STANDARD_ERROR = 2;

const port = parentPort as MessagePort;
const job: Job = workerData.job;
const heartbeat = new Heartbeat(workerData.counters);
const send = (reply: Reply): void => port.postMessage(reply);

async function loadGame(): Promise<GameDefinition<GameTypes>> {
  try {
    return toGame(await load(job.game, gameIn));
  } catch (error) {
    throw new ContestError(`Cannot load ${job.game.name}: ${describeLoadError(error)}.`);
  }
}

async function openVenue(): Promise<Venue> {
  const game = await loadGame();
  const onOutput = limitOutput((name, text) => send({ type: "output", name, text }));
  const contestants = new Contestants(game, job, onOutput);
  // A prototype, and not a spread, keeps the methods of a definition that is a class.
  const withoutTicks = Object.create(game, { ticks: { value: undefined } });
  return { game: withoutTicks, options: job.options, format: job.format, contestants, heartbeat };
}

async function playGame(venue: Venue, assignment: Assignment): Promise<PlayedGame> {
  const { number, seed, names } = assignment;
  try {
    const table = new ContestTable(venue, assignment);
    const outcome = await table.play();
    const { steps, forfeits, effort, sides } = table;
    const { scores, range } = score(venue, table, outcome);
    const game = { number, seed, names, outcome, steps, forfeits, effort, sides, scores, range };
    return Object.assign(game, {
      record: job.keepsRecords ? table.record() : undefined,
      replay: job.drawsReplays ? drawReplay(venue, game, table.record()) : undefined,
    });
  } catch (error) {
    if (error instanceof ContestError) throw error;
    throw new ContestError(
      `${job.game.name} failed in game ${number}: ${describeThrown(error)}${whereThrown(error)}`,
    );
  }
}

function factsOf(game: GameDefinition<GameTypes>): GameFacts {
  const { options } = new Table(game, { options: job.options }).record();
  const { id, version } = game.rules;
  const mayHaveSecrets = game.hasSecrets?.(options) ?? true;
  const sides = sidesOf(game, options);
  return { id, version, title: game.title ?? id, options, sides, mayHaveSecrets };
}

function tasksAt(venue: Venue): Tasks {
  const { game, contestants } = venue;
  return {
    load: async () => factsOf(game),
    async check({ name }): Promise<StartFailure | null> {
      heartbeat.beat(PROCESS);
      try {
        const contestant = await contestants.contestant(name);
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
        heartbeat.startGame(games.length);
        games.push(await playGame(venue, assignment));
        if (performance.now() - start > BATCH_MS) break;
      }
      return games;
    },
    close: () => contestants.close(),
  };
}

function explain(id: number, error: unknown): Reply {
  const { message } = Object(error);
  if (isGameError(error) && error.code === "bad-options") return { type: error.code, id, message };
  if (error instanceof ContestError) return { type: "failed", id, message };
  return {
    type: "failed",
    id,
    message: `${job.game.name} failed to start: ${describeThrown(error)}${whereThrown(error)}`,
  };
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
const tasks = openVenue().then(tasksAt);
// The first request hears of a failure.
tasks.catch(() => {});
port.on("message", async ({ id, task, argument }: Request) => {
  try {
    send({ type: "done", id, value: await (await tasks)[task](argument as never) });
  } catch (error) {
    send(explain(id, error));
  }
});
