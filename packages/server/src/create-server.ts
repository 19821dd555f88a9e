import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer as createHttpServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { InputReader } from "@games/core";
import type { Context } from "./context";
import { type Limits, readLimits } from "./limits";
import { createLog } from "./log";
import { Rooms } from "./match/rooms";
import { mount, type Routes } from "./net/routes";
import { Site } from "./net/site";
import { Sockets } from "./net/sockets";
import { Lobby } from "./requests/lobby";
import { type Game, loadGame } from "./rules/game";
import { Heartbeat } from "./store/heartbeat";
import { openDatabase, Store } from "./store/store";
import type { Server, ServerSettings } from "./types";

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
  let rooms: Rooms | undefined;
  const database = await openDatabase(settings.store, node, {
    appended: (match, length) => rooms?.appended(match, length),
    signalled: (match, message) => rooms?.signalled(match, message),
    reconnected: () => rooms?.reconnected(),
  }).catch(async (error: unknown) => {
    await stopAll(games.values());
    throw error;
  });
  const heartbeat = new Heartbeat(database, node);
  // If it fails, the health route says so, and the matches can still be seen.
  await heartbeat.beat().catch(() => {});
  const log = createLog(settings.log);
  const context: Context = { games, store: new Store(database), heartbeat, limits, log };
  rooms = new Rooms(context);
  return serve(context, rooms, new Sockets(context, new Lobby(context, rooms), settings), site);
}

function serve(context: Context, rooms: Rooms, sockets: Sockets, site: Site | undefined): Server {
  const { heartbeat, store, games, log } = context;
  const ownServers: HttpServer[] = [];
  const unmounts: (() => void)[] = [];
  let closing: Promise<void> | undefined;
  const routes: Routes = {
    sockets,
    site,
    health: () => ({
      status: closing ? "closing" : heartbeat.isStoreFailing ? "store-failed" : "ok",
      sockets: sockets.size,
      matches: rooms.size,
    }),
  };

  async function close(): Promise<void> {
    for (const http of ownServers) http.close();
    await sockets.drain();
    await Promise.all([rooms.close(), stopAll(games.values())]);
    for (const http of ownServers) http.closeAllConnections();
    for (const unmount of unmounts) unmount();
    await store.database.close();
    log("info", "closed");
  }

  return {
    async listen({ port = 0, host = "127.0.0.1" } = {}): Promise<string> {
      if (closing) throw new Error("The server is closed.");
      const http = createHttpServer();
      mount(http, "/", routes);
      await once(http.listen({ port, host, backlog: 4096 }), "listening");
      ownServers.push(
        http.on("error", ({ message }) => log("error", "accept-failed", { error: message })),
      );
      const url = `http://${host.includes(":") ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`;
      log("info", "listening", { url, node: heartbeat.node, games: [...games.keys()] });
      return url;
    },
    attach(http, path = "/"): void {
      unmounts.push(mount(http as HttpServer, path, routes));
    },
    close(): Promise<void> {
      closing ??= close();
      return closing;
    },
  };
}

function readSettings(given: ServerSettings): ServerSettings {
  const keys = [
    "games",
    "store",
    "site",
    "origins",
    "proxies",
    "limits",
    "loader",
    "identify",
    "log",
  ] as const;
  const fields = new InputReader(given, "The settings").fields(keys);
  fields.games.list(1, 1000);
  fields.store.text(1, 10_000);
  fields.proxies.integer(0, 100, 0);
  const origins = fields.origins.list(0, 1000, []).map((origin) => {
    const text = origin.text(1, 1000);
    const isOrigin = /^https?:/i.test(text) && URL.canParse(text);
    return isOrigin
      ? new URL(text).origin
      : origin.expected('an origin, such as "https://example.com"');
  });
  return { ...given, origins };
}

async function loadGames(settings: ServerSettings, limits: Limits): Promise<Map<string, Game>> {
  const loader = settings.loader?.toString();
  const results = await Promise.allSettled(
    settings.games.map((game) => loadGame(game, loader, limits)),
  );
  const games = new Map<string, Game>();
  try {
    for (const result of results) {
      if (result.status === "rejected") throw result.reason;
      const { id } = result.value.about;
      if (games.has(id)) throw new Error(`Two of the games have the id ${JSON.stringify(id)}.`);
      games.set(id, result.value);
    }
    return games;
  } catch (error) {
    await stopAll(results.flatMap((result) => (result.status === "fulfilled" ? result.value : [])));
    throw error;
  }
}

async function stopAll(games: Iterable<Game>): Promise<void> {
  await Promise.all([...games].map((game) => game.stop()));
}
