import { Worker } from "node:worker_threads";
import { print } from "../terminal/output";
import { BELL, type Job, now, ORDERS, type Order, type Reply, type Task } from "./job";

/** The searching thread, as the thread that reads commands sees it. It prints the replies. */
export class Thinker {
  readonly #orders = new Int32Array(new SharedArrayBuffer((BELL + 1) * 4));
  readonly #worker = new Worker(new URL("uci-worker.js", import.meta.url), {
    workerData: this.#orders,
  });
  #sent = 0;
  #done = 0;
  #lastGo = 0;
  #onIdle: (() => void) | null = null;

  constructor() {
    this.#worker.on("message", ({ lines, done }: Reply) => {
      print(lines);
      if (done && ++this.#done === this.#sent) this.#onIdle?.();
    });
  }

  /** Whether a `go` is under way that nobody has stopped. */
  get isThinking(): boolean {
    return this.#lastGo > Math.max(this.#done, Atomics.load(this.#orders, ORDERS.stopSearch));
  }

  /** Has the task done after those before it. */
  send(task: Task): void {
    const job: Job = { ...task, id: ++this.#sent, asked: now() };
    if (task.type === "search" || task.type === "perft") this.#lastGo = job.id;
    this.#worker.postMessage(job);
  }

  /** Gives an order to every task sent so far. */
  order(order: Order): void {
    Atomics.store(this.#orders, ORDERS[order], this.#sent);
    Atomics.add(this.#orders, BELL, 1);
    Atomics.notify(this.#orders, BELL);
  }

  /** Waits until every task is done and its replies are printed. */
  async idle(): Promise<void> {
    if (this.#done === this.#sent) return;
    await new Promise<void>((resolve) => {
      this.#onIdle = resolve;
    });
  }

  async close(): Promise<void> {
    await this.idle();
    await this.#worker.terminate();
  }
}
