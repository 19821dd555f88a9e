import { once } from "node:events";
import { resolve } from "node:path";
import { setEnvironmentData } from "node:worker_threads";
import { isGameError } from "@games/core";
import { createServer, type Server } from "@games/server";
import type { Catalog } from "../catalog";
import { Failure, fileFailure, UsageError } from "../errors";
import { makeDataPath } from "../files/data-folder";
import { fixGameModule } from "../files/game-module";
import { print, printError } from "../terminal/output";

const USUAL_PORT = 8080;

interface ServeFlags {
  readonly port?: number;
  readonly host: string;
  readonly store?: string;
  readonly origin?: string[];
  readonly proxies?: number;
}

/** Serves until a signal, and then drains. The URL goes to standard output, and the log to standard error. */
export async function serve(
  { url, entries, site }: Catalog,
  modules: readonly string[],
  flags: ServeFlags,
): Promise<void> {
  if (entries.size + modules.length === 0) throw new UsageError("Name a game's module to serve.");
  for (const path of modules) fixGameModule(path, url);
  setEnvironmentData("catalog", url);
  const server = await createServer({
    games: [...entries.keys(), ...modules.map((path) => resolve(path))],
    loader: new URL("../dist/serve-loader.js", import.meta.url),
    store: flags.store ?? makeDataPath("matches.db"),
    site,
    origins: flags.origin,
    proxies: flags.proxies,
    log: (event) => printError(JSON.stringify(event)),
  }).catch((error: Error) => {
    throw isGameError(error) ? new UsageError(error.message) : new Failure(error.message);
  });
  try {
    const address = await listen(server, flags);
    // While nothing else listens, a signal exits at once. So a second one does.
    const signal = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    print([`Serving at ${address}`]);
    if (!site) printError("There is no built site, so only programs can connect.");
    await signal;
  } finally {
    await server.close();
  }
}

async function listen(server: Server, { host, port }: ServeFlags): Promise<string> {
  try {
    return await server.listen({ host, port: port ?? USUAL_PORT });
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    if (isTaken && port === undefined) return server.listen({ host });
    throw fileFailure(`Cannot listen on ${host}, port ${port ?? USUAL_PORT}`, error);
  }
}
