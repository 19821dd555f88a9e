// A thread that loads one game's module, and does jobs for it in order.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { isGameError } from "@games/core";
import { toGame } from "@games/core/internal";
import { divertOutput, gameIn, importModule, PROGRESS } from "@games/system";
import { stackOf, toRefusal } from "../errors";
import type { Writable } from "../types";
import { GameJobs } from "./game-jobs";
import { CURRENT_JOB, type Reply, type Verdict, type WorkerData } from "./jobs";

const { module, loader, counters } = workerData as WorkerData;
const port = parentPort as MessagePort;

divertOutput();
const game = new GameJobs(toGame(await load()), progress);
for await (const [batch] of on(port, "message")) await runAll(JSON.parse(batch));

async function load(): Promise<unknown> {
  if (typeof module !== "string") return gameIn(await importModule(module));
  return (await import(loader as string)).default(module);
}

function progress(): void {
  Atomics.add(counters, PROGRESS, 1);
}

async function runAll(jobs: [id: number, name: keyof GameJobs, job: never][]): Promise<void> {
  const replies: string[] = [];
  const lines = [""];
  for (const [id, name, job] of jobs) {
    progress();
    Atomics.store(counters, CURRENT_JOB, id);
    try {
      const value = name === "think" ? await game.think(job) : game[name](job);
      if (name === "judge") {
        const verdict = value as Partial<Writable<Verdict>>;
        const { mark = "", patches = [] } = verdict;
        verdict.mark = verdict.patches = undefined;
        replies.push(JSON.stringify([id, "ok", verdict, patches.length] satisfies Reply));
        lines.push(mark, ...patches);
      } else replies.push(JSON.stringify([id, "ok", value] satisfies Reply));
    } catch (error) {
      const reply: Reply = isGameError(error)
        ? [id, "refused", toRefusal(error)]
        : [id, "failed", stackOf(error)];
      replies.push(JSON.stringify(reply));
    }
  }
  Atomics.store(counters, CURRENT_JOB, 0);
  lines[0] = `[${replies.join()}]`;
  port.postMessage(lines.join("\n"));
}
