/// <reference types="node" />

/** The built worker, which lies beside the built library. */
export const WORKER_FILE = new URL("./server-worker.js", import.meta.url);
