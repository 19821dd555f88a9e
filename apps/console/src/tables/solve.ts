import { once } from "node:events";
import { mkdirSync, statfsSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import { blameFlag, Failure } from "@games/cli/internal/commands";
import { print, showProgress } from "@games/cli/internal/terminal";
import { safe } from "@games/cli/internal/text";
import { InputReader, isGameError } from "@games/core";
import {
  moonchessVariants,
  planTables,
  type TablePlan,
  type TableScope,
  type Tables,
  type VariantName,
} from "@games/moonchess";
import { lockFolder } from "@games/system";
import { folderStore, removeDrafts } from "./folder-store";
import { folderFailure, tablesFolder, withOwnTables } from "./own-tables";

/** What `games tables` takes. */
interface TablesFlags {
  readonly variant: VariantName;
  readonly pieces?: number;
  readonly workers?: number;
  readonly dryRun?: boolean;
}

type Task = { readonly folder: string; readonly setup: TableScope };

const MOST_WORKERS = 256;

const size = (bytes: number): string =>
  bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;

/** Solves the tables that the folder lacks or that are damaged, then says what they make of the start. */
export async function solveIntoFolder(flags: TablesFlags): Promise<void> {
  const { variant, pieces, dryRun } = flags;
  const cores = Math.min(availableParallelism(), MOST_WORKERS);
  const folder = tablesFolder(variant);
  const setup = { variant, pieces };
  try {
    const workers = new InputReader(flags.workers, "--workers").integer(1, MOST_WORKERS, cores);
    const store = folderStore(folder);
    const plan = planTables(dryRun ? { size: store.size, read: store.read } : store, setup);
    const needs = ` They take about ${size(plan.storeBytes)} of disk, and ${size(plan.memoryBytes)} of memory to solve.`;
    print([
      `${safe(folder)} lacks ${plan.missing} of ${plan.tables} tables.${plan.missing > 0 ? needs : ""}`,
      ...plan.damaged.map((name) => `  ${name} fails its check, and counts as lacking.`),
    ]);
    if (dryRun) return;
    if (plan.missing > 0) await solve({ folder, setup }, plan, workers);
    print(withOwnTables(variant, (tables) => describeStart(tables as Tables, variant)));
  } catch (error) {
    const failure = folderFailure(folder, error);
    throw isGameError(failure) ? blameFlag(failure) : failure;
  }
}

async function solve(task: Task, plan: TablePlan, count: number): Promise<void> {
  const { folder } = task;
  mkdirSync(folder, { recursive: true });
  const { bavail, bsize } = statfsSync(folder);
  if (plan.storeBytes > bavail * bsize || plan.memoryBytes > totalmem()) {
    const room = `${size(bavail * bsize)} of free disk and ${size(totalmem())} of memory`;
    throw new Failure(`There are only ${room}. Try fewer --pieces.`);
  }
  // Two runs would share a draft, and one would finish it with parts missing.
  const unlock = lockFolder(folder, `${folder}.lock`);
  try {
    removeDrafts(folder);
    await runWorkers(task, plan.sharedBytes, count);
  } finally {
    unlock();
  }
}

async function runWorkers(task: Task, sharedBytes: number, count: number): Promise<void> {
  const memory = new SharedArrayBuffer(sharedBytes);
  const workers = Array.from({ length: count }, (_, index) => {
    const workerData = { ...task, threads: { index, count, memory } };
    return new Worker(new URL("tables-worker.js", import.meta.url), { workerData });
  });
  let latest: [number, string] = [0, "0%"];
  workers[0]?.on("message", ({ table, done }) => {
    latest = [done, `${Math.floor(done * 100)}% ${table}`];
  });
  const hide = showProgress(() => latest);
  try {
    await Promise.all(workers.map((worker) => once(worker, "exit")));
  } finally {
    hide();
    // If one has failed, the others would wait for it for ever.
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

function describeStart(tables: Tables, variant: VariantName): string[] {
  const moves = tables.probeMoves(moonchessVariants[variant].start);
  if (!moves) return [`The tables have the positions of up to ${tables.pieces} pieces.`];
  const lines = (["win", "draw", "loss"] as const).flatMap((result) => {
    const found = moves.filter((move) => move.result === result).map(({ move }) => move);
    return found.length > 0 ? `  ${result}: ${found.sort().join(" ")}` : [];
  });
  return [
    `With best play, the start is a ${moves[0]?.result} for Player 1. The first moves:`,
    ...lines,
  ];
}
