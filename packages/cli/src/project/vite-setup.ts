// What `dev` and `build` both tell Vite.
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { OURS, resolveImport, withFileErrors } from "@games/system";
import {
  type InlineConfig,
  loadConfigFromFile,
  normalizePath,
  type Plugin,
  type PluginOption,
} from "vite";
import { Failure } from "../errors";

/** The paths of a game's module, and of its board's. */
export interface GameFiles {
  readonly game: string;
  readonly board?: string;
}

/** The same files by their real paths, as Vite knows them. */
export function locate({ game, board }: GameFiles): GameFiles {
  return { game: realFile(game), board: board && realFile(board) };
}

function realFile(path: string): string {
  const real = withFileErrors(`load ${path}`, () => realpathSync(path));
  if (statSync(real).isFile()) return normalizePath(real);
  throw new Failure(`Cannot load ${path}: it is a folder, not a module.`);
}

/** Where Vite looks for its config, `public/` and React: by the nearest package.json, or else the file. */
export function projectOf(file: string): string {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, "package.json"))) return folder;
  }
  return dirname(file);
}

/** The file of one of our packages, from the command's own install if it is there. */
export function ourFile(name: string, importer = import.meta.url): string {
  const found = resolveImport(name, importer, import.meta.url);
  return normalizePath(found.startsWith("file:") ? fileURLToPath(found) : found);
}

/**
 * It is laid over the project's own Vite config, if there is one.
 *
 * @param made - The text of files that seem to lie in `root`, by name.
 */
export function viteSetup(root: string, made: Readonly<Record<string, string>>): InlineConfig {
  const plugin = (): Plugin => ({
    name: "games",
    enforce: "pre",
    resolveId(id, importer = join(root, "index.html")): string | undefined {
      // One copy of each package, even where the project has installed none.
      if (OURS.test(id)) return ourFile(id, importer);
      const name = id.replace(root, "").replace(/^\//, "");
      return Object.hasOwn(made, name.replace(/\?.*/, "")) ? `${root}/${name}` : undefined;
    },
    load(id): string | undefined {
      const name = id.replace(`${root}/`, "").replace(/\?worker_file.*/, "");
      return Object.hasOwn(made, name) ? made[name] : undefined;
    },
  });
  return {
    root,
    logLevel: "warn",
    clearScreen: false,
    plugins: [plugin()],
    worker: { format: "es", plugins: () => [plugin(), ownPlugins(root)] },
    resolve: { dedupe: ["react", "react-dom"] },
  };
}

/** Vite gives a worker none of the project's plugins, but the bots' worker imports the rules too. */
async function ownPlugins(root: string): Promise<PluginOption[]> {
  const purpose = { command: "build", mode: "production" } as const;
  const loaded = await loadConfigFromFile(purpose, undefined, root);
  return loaded?.config.worker?.plugins ? [] : (loaded?.config.plugins ?? []);
}

/** A page that runs `/games.main.js`. */
export function pageOf(root: string, title: string, summary = ""): string {
  const text = (raw: string): string => raw.replace(/[&<>"%]/g, (c) => `&#${c.charCodeAt(0)};`);
  const icon = existsSync(join(root, "public/favicon.svg")) ? "/favicon.svg" : "data:,";
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <meta name="description" content="${text(summary)}">
    <title>${text(title)}</title>
    <link rel="icon" href="${icon}">
    <script type="module" src="/games.main.js"></script>
  </head>
  <body><noscript>This game runs in your browser, and needs JavaScript.</noscript></body>
</html>
`;
}
