// The searching thread.
import { parentPort, workerData } from "node:worker_threads";
import { createEndgames, type Endgames, Searcher, type SearchResult } from "@games/moonchess";
import { BELL, type Job, now, ORDERS, type Order, type Reply, type Settings } from "./job";
import { dividePerft } from "./perft";

type SearchJob = Extract<Job, { type: "search" }>;

const orders: Int32Array = workerData;
const tables = new Map<Settings["variant"], Endgames>();
let searcher: Searcher;
/** A `go` that had to wait for another gets its whole time from when that one ended. */
let lastGoEnded = 0;

function reply(lines: readonly string[], done = false): void {
  parentPort?.postMessage({ lines, done } satisfies Reply);
}

function isOrdered(order: Order, job: Job): boolean {
  return Atomics.load(orders, ORDERS[order]) >= job.id;
}

function configure({ variant, megabytes, ambition, endgames }: Settings): void {
  if (endgames && !tables.has(variant)) tables.set(variant, createEndgames(variant));
  searcher = new Searcher({
    megabytes,
    ambition,
    endgames: endgames ? tables.get(variant) : undefined,
  });
}

function think(job: SearchJob): string[] {
  const { depth, nodes, moves, hold, milliseconds = Infinity } = job.limits;
  const start = Math.max(job.asked, lastGoEnded);
  const isHeld = (): boolean =>
    hold === "ponder" ? !isOrdered("ponderHit", job) : hold === "infinite";
  const isUnlimited = depth === undefined && nodes === undefined && milliseconds === Infinity;
  const isStopped = (): boolean =>
    isOrdered("stopSearch", job) || ((isUnlimited || isHeld()) && isOrdered("stopEndless", job));
  let clockStart = start;
  const result = searcher.search(job.view, {
    depth,
    nodes,
    moves,
    shouldStop: () => {
      if (isHeld()) clockStart = now();
      else if (now() - clockStart >= milliseconds) return true;
      return isStopped();
    },
    onDepth: (sofar) => reply([infoLine(sofar, now() - start)]),
  });
  reply([infoLine(result, now() - start)]);
  for (;;) {
    // Read first, so that an order given during the check is not slept through.
    const rung = Atomics.load(orders, BELL);
    if (!isHeld() || isStopped()) break;
    Atomics.wait(orders, BELL, rung);
  }
  const [move = "0000", expected] = result.line;
  return [`bestmove ${move}${expected ? ` ponder ${expected}` : ""}`];
}

function infoLine({ depth, score, winIn, nodes, line }: SearchResult, elapsed: number): string {
  const value = winIn === null ? `cp ${score}` : `mate ${winIn}`;
  const speed = Math.round((nodes * 1000) / Math.max(elapsed, 1));
  const figures = `nodes ${nodes} nps ${speed} time ${Math.round(elapsed)}`;
  return `info depth ${depth} score ${value} ${figures}${line.length > 0 ? ` pv ${line.join(" ")}` : ""}`;
}

parentPort?.on("message", (job: Job) => {
  let lines: string[] = [];
  if (job.type === "configure") configure(job.settings);
  else if (job.type === "forget") searcher.clear();
  else {
    lines =
      job.type === "search"
        ? think(job)
        : dividePerft(job.view, job.depth, () => isOrdered("stopPerft", job));
    lastGoEnded = now();
  }
  reply(lines, true);
});
