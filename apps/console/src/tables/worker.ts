// One of the threads that solve tables together. The first tells how far they are.
import { parentPort, workerData } from "node:worker_threads";
import { solveTables } from "@games/moonchess";
import { folderStore } from "./folder-store";

const { folder, setup, threads } = workerData;
const tell = (table: string, done: number): void => parentPort?.postMessage({ table, done });
const onProgress = threads.index === 0 ? tell : undefined;
solveTables(folderStore(folder), setup, { threads, onProgress });
