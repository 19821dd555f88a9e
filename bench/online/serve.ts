// A server in a process of its own, ours, boardgame.io's or a bare relay, that says what it has used when asked.
import { subscribe } from "node:diagnostics_channel";
import type { Server as HttpServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { BroadcastChannel } from "node:worker_threads";
import { battleshipGame } from "../battleship/boardgame-io-game";
import { loadBoardgameIo } from "../lib/boardgame-io";
import { moonchessGame } from "../moonchess/boardgame-io-game";
import { serveRelay } from "./relay";
import type { ServerKind } from "./server-process";

const [kind, store] = process.argv.slice(2);
const GAMES = ["@games/moonchess", "@games/battleship", "@games/catch"];
const sockets = new Set<Socket>();
subscribe("net.server.socket", (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket.once("close", () => sockets.delete(socket)));
});

async function serveOurs(): Promise<string> {
  const { createServer } = await import("@games/server");
  const loader = new URL("./loader.js", import.meta.url);
  // Players who move as fast as they can would pass the usual limit.
  const limits = { messagesPerSecond: 10_000 };
  return (await createServer({ games: GAMES, loader, store: store as string, limits })).listen();
}

async function serveTheirs(): Promise<string> {
  const peer = loadBoardgameIo<{
    Server(settings: object): { app: { callback(): unknown; server: HttpServer } };
  }>("server");
  const games = [moonchessGame, { ...battleshipGame, name: "battleship" }];
  // Its own `run` would listen on every address.
  const http = peer?.Server({ games, origins: [true] }).app.server as HttpServer;
  await new Promise<void>((resolve) => http.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
}

/** The heap of each thread, by its id, after a collection. */
async function heap(): Promise<Record<number, number>> {
  const channel = new BroadcastChannel("heap");
  const answers: [thread: number, bytes: number][] = [];
  channel.onmessage = (event): void => void answers.push(event.data);
  channel.postMessage("how much?");
  do await new Promise((resolve) => setTimeout(resolve, 3000));
  while (answers.length < GAMES.length);
  channel.close();
  globalThis.gc?.();
  return { ...Object.fromEntries(answers), 0: process.memoryUsage().heapUsed };
}

process.on("disconnect", () => process.exit());
process.on("message", async (question) => {
  const { user, system } = process.cpuUsage();
  const bytes = [...sockets].reduce((sum, one) => sum + one.bytesRead + one.bytesWritten, 0);
  process.send?.(question === "heap" ? await heap() : { seconds: (user + system) / 1e6, bytes });
});
const serve = { ours: serveOurs, theirs: serveTheirs, relay: serveRelay }[kind as ServerKind];
process.send?.(await serve());
