// The server and its client, beside boardgame.io's. Each server has a process of its own, on loopback.
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hasPostgres, startPostgres } from "../packages/server/src/testing/postgres.fixture";
import { loadBoardgameIo } from "./lib/boardgame-io";
import { bundle } from "./lib/bundle";
import { figure, report, reportMissing } from "./lib/report";
import { measureFailover } from "./online/failover";
import { measureHeap, measureLatency } from "./online/load";
import { compareThroughput } from "./online/throughput";

const LARGEST_CLIENT = 8000;

const { gzipped } = bundle('export * from "@games/client";');
report("the client, minified and gzipped", `${figure(gzipped / 1000)} kB`, {
  text: `at most ${LARGEST_CLIENT / 1000} kB`,
  met: gzipped <= LARGEST_CLIENT,
});
if (loadBoardgameIo("client")) {
  const peer = "./peers/node_modules/boardgame.io/dist/esm";
  const theirs = bundle(
    `export { Client } from ".${peer}/client.js"; export { SocketIO } from ".${peer}/multiplayer.js";`,
  );
  report("boardgame.io's, with its debug panel", `${figure(theirs.gzipped / 1000)} kB`);
}

// Not in the system's temporary folder, which may be in memory.
const folder = mkdtempSync(join(import.meta.dirname, "node_modules", ".stores-"));
try {
  await compareThroughput(join(folder, "throughput.db"));
  await measureHeap(join(folder, "heap.db"));
  await measureLatency("SQLite", join(folder, "latency.db"));
} finally {
  rmSync(folder, { recursive: true });
}

if (hasPostgres) {
  const postgres = await startPostgres();
  try {
    await measureLatency("Postgres", postgres.url);
    await measureFailover(postgres.url);
  } finally {
    await postgres.remove();
  }
} else {
  reportMissing("Postgres", "apt-get install postgresql");
}
