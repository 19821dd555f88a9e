import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer as createHttpServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { InputReader } from "@games/core";
import { readLimits } from "./limits";
import { createLog } from "./log";
import { Rooms } from "./match/rooms";
import { mount, type Routes } from "./net/routes";
import { Site } from "./net/site";
import { Sockets } from "./net/sockets";
import { loadGames, stopGames } from "./rules/game";
import { Heartbeat } from "./store/heartbeat";
import { openStore } from "./store/place";
import type { Server, ServerSettings } from "./types";

const HOSTING = ["games", "loader", "store", "site", "limits", "log"] as const;
const ADMISSION = ["origins", "proxies", "identify"] as const;

/**
 * Opens the store, loads the games, and takes up the matches that are due.
 *
 * @example
 * ```ts
 * import { createServer } from "@games/server";
 *
 * const server = await createServer({ games: ["@games/moonchess"], store: "matches.db" });
 * console.log(await server.listen());
 * await server.close();
 * ```
 */
export async function createServer(given: ServerSettings): Promise<Server> {
  const settings = readSettings(given);
  const limits = readLimits(settings.limits);
  const site = settings.site === undefined ? undefined : new Site(settings.site);
  const games = await loadGames(settings, limits);
  const node = randomBytes(6).toString("hex");
  const store = await openStore(settings.store, node).catch(async (error: unknown) => {
    await stopGames(games.values());
    throw error;
  });
  const heartbeat = new Heartbeat(store, node);
  // If it fails, the health route says so, and the matches can still be seen.
  await heartbeat.beat().catch(() => {});
  const log = createLog(settings.log);
  const rooms = new Rooms({ settings, games, store, heartbeat, limits, log });
  const sockets = new Sockets(rooms);
  const ownServers: HttpServer[] = [];
  const unmounts: (() => void)[] = [];
  let closing: Promise<void> | undefined;
  const health: Routes["health"] = () => ({
    status: closing ? "closing" : heartbeat.isStoreFailing ? "store-failed" : "ok",
    sockets: sockets.size,
    matches: rooms.size,
  });

  async function close(): Promise<void> {
    for (const http of ownServers) http.close();
    await sockets.drain();
    await Promise.all([rooms.close(), stopGames(games.values())]);
    for (const http of ownServers) http.closeAllConnections();
    for (const unmount of unmounts) unmount();
    await store.close();
    log("info", "closed");
  }

  return {
    async listen({ port = 0, host = "127.0.0.1" } = {}): Promise<string> {
      if (closing) throw new Error("The server is closed.");
      const http = createHttpServer();
      mount(http, "/", { sockets, site, health });
      await once(http.listen({ port, host, backlog: 4096 }), "listening");
      http.on("error", ({ message }) => log("error", "accept-failed", { error: message }));
      ownServers.push(http);
      const url = `http://${host.includes(":") ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`;
      log("info", "listening", { url, node, games: [...games.keys()] });
      return url;
    },
    attach(http, path = "/"): void {
      unmounts.push(mount(http as HttpServer, path, { sockets, site, health }));
    },
    close(): Promise<void> {
      closing ??= close();
      return closing;
    },
  };
}

function readSettings(given: ServerSettings): ServerSettings {
  const fields = new InputReader(given, "The settings").fields([...HOSTING, ...ADMISSION]);
  fields.games.list(1, 1000);
  fields.store.text(1, 10_000);
  fields.proxies.integer(0, 100, 0);
  return { ...given, origins: fields.origins.list(0, 1000, []).map(readOrigin) };
}

function readOrigin(origin: InputReader): string {
  const text = origin.text(1, 1000);
  if (/^https?:/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  return origin.expected('an origin, such as "https://example.com"');
}
