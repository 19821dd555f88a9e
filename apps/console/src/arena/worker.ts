// The entry of the pool's threads. A user's code runs only here.
import {
  type BotTable,
  type GameTypes,
  isGameError,
  playPairing,
  type Ruleset,
  Session,
} from "@games/core";
import { workerData } from "piscina";
import { Failure, WrongCall } from "../errors";
import { containThread } from "./containment";
import { Heartbeat } from "./heartbeat";
import type { Job, Reply, Task } from "./job";
import { loadBot, loadGame } from "./modules";

interface Field {
  readonly rules: Ruleset<GameTypes>;
  readonly bots: BotTable<GameTypes>;
}

const job: Job = workerData;
const options = job.options as object;
let field: Field | undefined;
containThread();

export default async function work(task: Task): Promise<Reply> {
  const heartbeat = new Heartbeat(task.heartbeat);
  try {
    field ??= await loadField(heartbeat);
    const { rules, bots } = field;
    if (!task.pairing) return { type: "ready", blank: new Session(rules, { options }).record() };
    const { game, record } = await playPairing(rules, bots, task.pairing, {
      options,
      moveTime: job.moveTime,
      onThink: (seat) => {
        heartbeat.thinker = seat;
      },
      onActions: (actions) => {
        heartbeat.thinker = null;
        if (job.keepsRecords) heartbeat.note(actions);
      },
    });
    return { type: "played", game, ...(job.keepsRecords && { record }) };
  } catch (error) {
    return { type: "failed", ...explain(error, task) };
  }
}

async function loadField(heartbeat: Heartbeat): Promise<Field> {
  heartbeat.loading = 0;
  const game = await loadGame(job.game);
  const bots = [];
  for (const [index, [name, source]] of job.bots.entries()) {
    heartbeat.loading = index + 1;
    bots.push([name, await loadBot(source, game)] as const);
  }
  heartbeat.loading = null;
  return { rules: game.rules, bots: Object.fromEntries(bots) };
}

function explain(error: unknown, { pairing }: Task): { message: string; isWrongCall: boolean } {
  if (error instanceof Failure) {
    return { message: error.message, isWrongCall: error instanceof WrongCall };
  }
  if (isGameError(error) && error.code === "bad-options") {
    return { message: error.message, isWrongCall: true };
  }
  const when = pairing ? `in game ${pairing.number}` : "to start";
  return { message: `${job.game.given} failed ${when}: ${String(error)}`, isWrongCall: false };
}
