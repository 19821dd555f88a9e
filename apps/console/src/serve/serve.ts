import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { isGameError } from "@games/core";
import { createServer, type Server } from "@games/server";
import { Failure, fileFailure, UsageError } from "../errors";
import { dataPath } from "../files/data-folder";
import { OUR_GAMES } from "../our-games";
import { print, printError } from "../terminal/output";

/** Where the built site is, from the built command. Each of the two builds sets it. */
declare const SITE_FOLDER: string;

const USUAL_PORT = 8080;
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export interface ServeFlags {
  readonly port?: number;
  readonly host: string;
  readonly store?: string;
  readonly origin?: string[];
  readonly proxies?: number;
}

/** Serves until a signal, and then drains. The URL goes to standard output, and the log to standard error. */
export async function serve(modules: readonly string[], flags: ServeFlags): Promise<void> {
  if (modules.length > 0) {
    const { fixGameModule } = await import("../files/game-module");
    for (const path of modules) fixGameModule(path);
  }
  const site = new URL(SITE_FOLDER, import.meta.url);
  const server = await createServer({
    games: [...Object.keys(OUR_GAMES), ...modules.map((path) => resolve(path))],
    loader: new URL("./serve-loader.js", import.meta.url),
    store: flags.store ?? defaultStore(),
    site: existsSync(site) ? site : undefined,
    origins: flags.origin,
    proxies: flags.proxies,
    log: (event) => printError(JSON.stringify(event)),
  }).catch((error: Error) => {
    throw isGameError(error) ? new UsageError(error.message) : new Failure(error.message);
  });
  try {
    const url = await listen(server, flags);
    const signal = nextSignal();
    print([`Serving at ${url}`]);
    if (!existsSync(site)) printError("The site is not built, so only programs can connect.");
    await signal;
  } finally {
    await server.close();
  }
}

function defaultStore(): string {
  try {
    mkdirSync(dataPath(), { recursive: true });
  } catch (error) {
    throw fileFailure(`Cannot make ${dataPath()}`, error);
  }
  return dataPath("matches.db");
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

/** Takes the first signal from the handlers that exit at once. A second is theirs again. */
function nextSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) {
      const handlers = process.listeners(signal);
      process.removeAllListeners(signal).once(signal, () => {
        for (const handler of handlers) process.on(signal, handler);
        resolve();
      });
    }
  });
}
