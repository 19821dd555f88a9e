// The engine's thread. It looks for new lines while it searches.
import {
  type MessagePort,
  parentPort,
  receiveMessageOnPort,
  workerData,
} from "node:worker_threads";
import { openTables, runUci } from "@games/moonchess";
import { version } from "../../package.json";
import { folderStore } from "../tables/folder-store";

const port = parentPort as MessagePort;
const sent: Int32Array = workerData;
let received = 0;

runUci({
  version,
  read(wait): string | null | undefined {
    while (wait && Atomics.load(sent, 0) === received) Atomics.wait(sent, 0, received);
    if (Atomics.load(sent, 0) === received) return undefined;
    received++;
    return receiveMessageOnPort(port)?.message;
  },
  write: (line) => port.postMessage(line),
  openTables: (folder) => openTables(folderStore(folder)),
});
