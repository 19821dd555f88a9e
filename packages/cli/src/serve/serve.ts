import { once } from "node:events";
import { resolve } from "node:path";
import { setEnvironmentData } from "node:worker_threads";
import { isGameError } from "@games/core";
import { createServer } from "@games/server";
import type { Catalog } from "../catalog";
import { Failure, UsageError } from "../errors";
import { makeDataPath } from "../files/data-folder";
import { fixGameModule } from "../files/game-module";
import { isBuild, rulesIn } from "../project/built";
import { print, printError } from "../terminal/output";
import { listenNear } from "./listen";

const USUAL_PORT = 8080;

interface ServeFlags {
  readonly board?: string;
  readonly only?: boolean;
  readonly port?: number;
  readonly host: string;
  readonly store?: string;
  readonly origin?: string[];
  readonly proxies?: number;
}

/** Serves until a signal, and then drains. The URL goes to standard output, and the log to standard error. */
export async function serve(
  catalog: Catalog,
  modules: readonly string[],
  flags: ServeFlags,
): Promise<void> {
  const { ours, paths, site } = await gather(catalog, modules, flags);
  for (const path of paths) fixGameModule(path, catalog.url);
  setEnvironmentData("catalog", catalog.url);
  const server = await createServer({
    games: [...ours, ...paths.map((path) => resolve(path))],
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
    const { host } = flags;
    const address = await listenNear(host, flags.port, USUAL_PORT, (port) =>
      server.listen({ host, port }),
    );
    // While nothing else listens, a signal exits at once. So a second one does.
    const signal = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    print([`Serving at ${address}`]);
    if (!site) printError("There is no built site, so only programs can connect.");
    await signal;
  } finally {
    await server.close();
  }
}

/** The games to host, as ids and paths, and their site. */
async function gather(
  catalog: Catalog,
  modules: readonly string[],
  { board, only }: ServeFlags,
): Promise<{ ours: string[]; paths: readonly string[]; site?: string | URL }> {
  const [built, ...others] = modules.filter(isBuild);
  if (others.length > 0) throw new UsageError("Name one build at most: a server has one site.");
  if (board && (built || modules.length !== 1)) {
    throw new UsageError("--board goes with the module of one game.");
  }
  if (built) {
    const paths = [...rulesIn(built), ...modules.filter((path) => path !== built)];
    return { ours: [], paths, site: built };
  }
  const ours = board || only ? [] : [...catalog.entries.keys()];
  if (ours.length + modules.length === 0) throw new UsageError("Name a game's module to serve.");
  if (ours.length > 0 || (catalog.site && !board && !only)) {
    return { ours, paths: modules, site: catalog.site };
  }
  const { buildSite } = await import("../project/build");
  const site = await buildSite(
    modules.map((game) => ({ game, board })),
    catalog,
  );
  return { ours, paths: rulesIn(site), site };
}
