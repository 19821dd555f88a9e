// The thread that `startHint` starts. It answers once, and ends.
import { parentPort, workerData } from "node:worker_threads";
import { shipOdds } from "@games/battleship";

parentPort?.postMessage(shipOdds(workerData.options, workerData.shots));
