import { GameError } from "@games/core";
import { type Loss, WatchedThread } from "@games/system";
import { TICK } from "../bots/bot-process";
import type { OutputListener } from "../bots/limit-output";
import { workerScript } from "../entries";
import { ContestError } from "../errors";
import { Heartbeat } from "./heartbeat";
import type { Job, Reply, Request, Runner, Tasks } from "./job";

/** How long the game may take to load, and its own code over one step. */
const STALL_MS = 10_000;

/** A thread that was lost: why, and where it was. */
export class ThreadLost extends Error {
  readonly runner: Runner;
  /** Which game of its batch. */
  readonly game: number;
  readonly step: number;

  constructor(cause: string, { runner, game, step }: Heartbeat) {
    super(cause);
    this.runner = runner;
    this.game = game;
    this.step = step;
  }
}

/** A thread of a contest. It does one task at a time. */
export class WorkerThread extends WatchedThread<Reply> {
  readonly #job: Job;
  readonly #onOutput: OutputListener;
  readonly #heartbeat = new Heartbeat(this.counters);

  constructor(job: Job, onOutput: OutputListener) {
    super(workerScript(), { job }, TICK);
    this.#job = job;
    this.#onOutput = onOutput;
  }

  /** Rejects with {@link ThreadLost} if the thread is lost. */
  run<Task extends keyof Tasks>(
    task: Task,
    argument?: Parameters<Tasks[Task]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    this.#heartbeat.beat("game");
    return this.request((id) => this.worker.postMessage({ id, task, argument } satisfies Request));
  }

  /** An idle thread lets its bots leave first. A busy one is cut short, and its bots are killed. */
  async close(): Promise<void> {
    if (this.load === 0) await this.run("close").catch(() => {});
    void this.stop();
  }

  protected receive(reply: Reply): void {
    if (reply.type === "output") this.#onOutput(reply.name, reply.text);
    else if (reply.type === "done") this.settle(reply.id, reply.value);
    else if (reply.isWrongSetting)
      this.settle(reply.id, new GameError("bad-options", reply.message));
    else this.settle(reply.id, new ContestError(reply.message));
  }

  protected timeLimit(): number {
    const { runner } = this.#heartbeat;
    const { moveTime, startTime } = this.#job;
    if (typeof runner === "number") return moveTime;
    // The worker times a process itself, so only the game's code can hold it for longer than this.
    // A process that left after its last game is asked, started, seated and asked again.
    return STALL_MS + (runner === "game" ? 0 : startTime + 3 * moveTime);
  }

  protected blame(_: number, loss: Loss): Error {
    return new ThreadLost(this.#describe(loss), this.#heartbeat);
  }

  #describe(loss: Loss): string {
    if ("status" in loss) return `exited with status ${loss.status}`;
    if ("limit" in loss) {
      const isBot = typeof this.#heartbeat.runner === "number";
      return isBot ? `overran ${loss.limit} ms` : `took over ${STALL_MS / 1000} s`;
    }
    const { code, message = loss.error } = Object(loss.error);
    return code === "ERR_WORKER_OUT_OF_MEMORY" ? "ran out of memory" : `crashed: ${message}`;
  }
}
