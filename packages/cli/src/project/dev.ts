import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createHttpServer, type IncomingMessage, type Server } from "node:http";
import { createRequire, SourceMap, type SourceMapPayload } from "node:module";
import type { AddressInfo } from "node:net";
import { basename, dirname, relative } from "node:path";
import { createServer, mergeConfig, type ViteDevServer } from "vite";
import { listenNear } from "../serve/listen";
import { print } from "../terminal/output";
import { type GameFiles, locate, ourFile, pageOf, projectOf, viteSetup } from "./vite-setup";

const USUAL_PORT = 5173;
const LOOPBACK = "127.0.0.1";
/** It is CommonJS, which Vite must be told of before our adapter imports it. */
const REACT = ["react", "react/jsx-dev-runtime", "react-dom", "react-dom/client"];

/** Serves the workbench until a signal ends the process. */
export async function develop(given: GameFiles, port: number | undefined): Promise<void> {
  const files = locate(given);
  const root = projectOf(files.game);
  // Neither listens where Vite or a project's config could move it. Vite gets only what passed the guard.
  const [http, sockets] = [createHttpServer(), createHttpServer()];
  const vite = await startVite(root, files, sockets);
  http.on("upgrade", (request, socket, head) => {
    if (isOwn(request)) sockets.emit("upgrade", request, socket, head);
    else socket.destroy();
  });
  http.on("request", async (request, response) => {
    response.setHeader("X-Frame-Options", "DENY");
    if (!isOwn(request)) return response.writeHead(403).end("The workbench is for this machine.");
    const [path, query] = `${request.url}`.split("?");
    if (path === "/@games/where") {
      return response
        .setHeader("Content-Type", "text/plain; charset=utf-8")
        .end(whereIs(new URLSearchParams(query).get("stack") ?? "", vite));
    }
    if (path !== "/") return vite.middlewares(request, response);
    const page = await vite.transformIndexHtml("/", pageOf(root, basename(files.game)));
    return response.setHeader("Content-Type", "text/html; charset=utf-8").end(page);
  });
  await listenNear(LOOPBACK, port, USUAL_PORT, (port) =>
    once(http.listen({ host: LOOPBACK, port }), "listening"),
  ).catch(async (error: unknown) => {
    await vite.close();
    throw error;
  });
  print([`The workbench is at http://${LOOPBACK}:${(http.address() as AddressInfo).port}`]);
  await once(http, "close");
}

function startVite(root: string, { game, board }: GameFiles, ws: Server): Promise<ViteDevServer> {
  const load = (file?: string): string => (file ? `import(${JSON.stringify(file)})` : "undefined");
  // A saved file runs this module again, and nothing in it can fail.
  const main = `import { showWorkbench } from "@games/site/workbench";
    showWorkbench(Promise.all([${load(game)}, ${load(board)}]));
    import.meta.hot.accept();`;
  const site = ourFile("@games/site");
  const font = createRequire(site).resolve("@fontsource-variable/figtree/package.json");
  return createServer(
    mergeConfig(viteSetup(root, { "games.main.js": main }), {
      base: "/",
      appType: "custom",
      server: {
        middlewareMode: true,
        ws: { server: ws },
        cors: false,
        // Or a save within 50 ms of the last, as a formatter makes, would be dropped.
        watch: { awaitWriteFinish: { stabilityThreshold: 20, pollInterval: 10 } },
        fs: { strict: true, allow: [root, dirname(site), dirname(font)] },
      },
      optimizeDeps: {
        entries: [game, board ?? []].flat(),
        include: REACT.filter((name) => isInstalled(name, root)),
        exclude: ["@games", "games", "preact", "jsonc-parser", "@exodus/bytes"],
      },
    }),
  );
}

function isInstalled(name: string, root: string): boolean {
  try {
    return Boolean(createRequire(`${root}/`).resolve(name));
  } catch {
    return false;
  }
}

/** Whether a request is from the workbench's page, or a program here, and not from another site in the browser. */
function isOwn({ headers, url }: IncomingMessage): boolean {
  const { host = "", origin = `http://${host}`, "sec-fetch-site": site = "none" } = headers;
  const isLink = url === "/" && headers["sec-fetch-dest"] === "document";
  return (
    /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) &&
    origin === `http://${host}` &&
    (site === "none" || site === "same-origin" || isLink)
  );
}

/** The first place in a browser's stack that is in the author's files, as `file:line`, and its code. */
function whereIs(stack: string, { config, environments }: ViteDevServer): string {
  const frames = stack.matchAll(/http:\/\/[^/]+(\/[^\s?]+)\S*?:(\d+):(\d+)/g);
  for (const [, path, line, column] of frames) {
    const module = [...environments.client.moduleGraph.urlToModuleMap.values()].find(
      ({ url }) => encodeURI(url) === path,
    );
    const { file, transformResult } = module ?? {};
    if (!file || /\/(node_modules|dist)\/|\/games\.main\.js$/.test(file)) continue;
    // Plain JavaScript has no map, and keeps its lines.
    const map = transformResult?.map as SourceMapPayload | undefined;
    const entry =
      map?.mappings && new SourceMap(map).findEntry(Number(line) - 1, Number(column) - 1);
    const index = entry && "originalLine" in entry ? entry.originalLine : Number(line) - 1;
    try {
      const code = readFileSync(file, "utf8").split("\n")[index] ?? "";
      return `${relative(config.root, file)}:${index + 1}\n${code.trim()}`;
    } catch {
      // A plugin's module has no file.
    }
  }
  return "";
}
