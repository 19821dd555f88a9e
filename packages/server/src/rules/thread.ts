import { type Loss, PROGRESS, WatchedThread } from "@games/system";
import { Batcher } from "../batch";
import { fromRefusal, GameFailure, messageOf, type Refusal } from "../errors";
import { WORKER_FILE } from "../worker-file";
import type { Answer, GameJobs, Job } from "./game-jobs";
import { CURRENT_JOB, type Reply, type WorkerData } from "./jobs";

const POST_SPACING = 8;
const CHECK_INTERVAL = 50;
/** For a module to load, and for whatever else it does outside a job. */
const LOAD_TIME = 30_000;

/** The job took too long, or brought its thread down. */
export class Stalled extends GameFailure {}

/** Where a game's code runs, and its tables are kept until it stops. */
export type Runner = Pick<Thread, "isStopped" | "run">;

/** A worker with a game in it, which takes its jobs in batches. */
export class Thread extends WatchedThread<string> {
  readonly #timeout: number;
  readonly #outbox = new Batcher<unknown>(POST_SPACING, (jobs) =>
    this.worker.postMessage(JSON.stringify(jobs)),
  );

  constructor(source: Omit<WorkerData, "counters">, timeout: number) {
    super(WORKER_FILE, source, CHECK_INTERVAL);
    this.#timeout = timeout;
  }

  /** Rejects with a `GameError` or a `GameFailure`, or with `Interrupted` if it may be tried again. */
  run<Name extends keyof GameJobs>(name: Name, job: Job<Name>): Answer<Name> {
    return this.request((id) => this.#outbox.add([id, name, job], Object(job).match));
  }

  protected receive(batch: string): void {
    const lines = batch.split("\n");
    let next = 1;
    for (const [id, kind, value, count] of JSON.parse(lines[0] as string) as Reply[]) {
      if (typeof count === "number") {
        Object(value).mark = lines[next];
        Object(value).patches = lines.slice(next + 1, next + 1 + count);
        next += 1 + count;
      }
      if (kind === "ok") this.settle(id, value);
      else if (kind === "refused") this.settle(id, fromRefusal(value as Refusal));
      else this.settle(id, new GameFailure(value as string));
    }
  }

  protected timeLimit(): number {
    return Atomics.load(this.counters, CURRENT_JOB) > 0 ? this.#timeout : LOAD_TIME;
  }

  /** The job in hand takes the blame. If the module never loaded, they all do. */
  protected blame(id: number, loss: Loss): Error | undefined {
    if (Atomics.load(this.counters, PROGRESS) === 0) return new GameFailure(describe(loss));
    return id === Atomics.load(this.counters, CURRENT_JOB)
      ? new Stalled(describe(loss))
      : undefined;
  }
}

function describe(loss: Loss): string {
  if ("limit" in loss) return `It took over ${loss.limit} ms.`;
  return "error" in loss ? messageOf(loss.error) : "It ended its thread.";
}
