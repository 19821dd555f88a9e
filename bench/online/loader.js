// Loads a game in a server's worker, which then says how large its heap is when asked.
import { BroadcastChannel, threadId } from "node:worker_threads";

const channel = new BroadcastChannel("heap");
channel.onmessage = ({ data }) => {
  if (typeof data !== "string") return;
  globalThis.gc();
  channel.postMessage([threadId, process.memoryUsage().heapUsed]);
};

export default async (name) => (await import(name))[`${name.split("/")[1]}Game`];
