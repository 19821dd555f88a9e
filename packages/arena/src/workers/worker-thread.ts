import { GameError } from "@games/core";
import { type Loss, WatchedThread } from "@games/system";
import { TICK } from "../bots/bot-process";
import type { OutputListener } from "../bots/limit-output";
import { workerScript } from "../entries";
import { ContestError } from "../errors";
import { beat, GAME, GAME_CODE, PROCESS, RUNNER, STEP } from "./heartbeat";
import type { Assignment, Job, Reply, Request, Tasks } from "./job";

/** How long the game may take to load, and its own code over one step. */
const STALL_MS = 10_000;

/** A thread of a contest. It does one task at a time. */
export class WorkerThread extends WatchedThread<Reply> {
  readonly #job: Job;
  readonly #onOutput: OutputListener;
  #latest: Request = [0, "load", undefined];

  constructor(job: Job, onOutput: OutputListener) {
    super(workerScript(), { job }, TICK);
    this.#job = job;
    this.#onOutput = onOutput;
  }

  /**
   * If one of the game's own bots takes the thread down, its forfeit is added to the assignment,
   * and this rejects with `Interrupted`. Any other loss is blamed on the game.
   */
  run<Task extends keyof Tasks>(
    task: Task,
    argument?: Parameters<Tasks[Task]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    beat(this.counters, GAME_CODE);
    return this.request((id) => {
      this.#latest = [id, task, argument];
      this.worker.postMessage(this.#latest);
    });
  }

  /** An idle thread lets its bots leave first. A busy one is cut short, and its bots are killed. */
  async close(): Promise<void> {
    if (this.load === 0) await this.run("close").catch(() => {});
    void this.stop();
  }

  protected receive(reply: Reply): void {
    if (reply.type === "output") this.#onOutput(reply.name, reply.text);
    else if (reply.type === "done") this.settle(reply.id, reply.value);
    else if (reply.type === "failed") this.settle(reply.id, new ContestError(reply.message));
    else this.settle(reply.id, new GameError(reply.type, reply.message));
  }

  protected timeLimit(): number {
    const runner = Atomics.load(this.counters, RUNNER);
    const { moveTime, startTime } = this.#job;
    if (runner >= 0) return moveTime;
    // The worker times a process itself, so only the game's code can hold it for longer than this.
    // A process that left after its last game is asked, started, seated and asked again.
    return STALL_MS + (runner === PROCESS ? startTime + 3 * moveTime : 0);
  }

  protected blame(_: number, loss: Loss): Error | undefined {
    const read = (counter: number): number => Atomics.load(this.counters, counter);
    const [, task, argument] = this.#latest;
    const seat = read(RUNNER);
    const reason = describe(loss, seat >= 0);
    if (seat >= 0) {
      const { knownForfeits } = (argument as Assignment[])[read(GAME)] as Assignment;
      knownForfeits.push({ seat, step: read(STEP), reason, output: "" });
      return undefined;
    }
    const { name } = this.#job.source;
    if (task === "load") return new ContestError(`Cannot load ${name}: it ${reason}.`);
    return new ContestError(`${name} failed: its own code ${reason}.`);
  }
}

function describe(loss: Loss, isBot: boolean): string {
  if ("status" in loss) return `exited with status ${loss.status}`;
  if ("limit" in loss) return isBot ? `overran ${loss.limit} ms` : `took over ${STALL_MS / 1000} s`;
  const { code, message = loss.error } = Object(loss.error);
  return code === "ERR_WORKER_OUT_OF_MEMORY" ? "ran out of memory" : `crashed: ${message}`;
}
