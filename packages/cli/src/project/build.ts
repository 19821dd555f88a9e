import { copyFileSync, cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { GameDefinition, GameTypes } from "@games/core";
import { OURS } from "@games/system";
import { build as bundle, type InlineConfig, mergeConfig } from "vite";
import type { Catalog } from "../catalog";
import { Failure, fileFailure } from "../errors";
import { loadEntry } from "../files/game-module";
import { print } from "../terminal/output";
import { safe } from "../terminal/text";
import { isBuild, RULES, scratchFolder } from "./built";
import { type GameFiles, locate, ourFile, pageOf, projectOf, viteSetup } from "./vite-setup";

/** Writes a game's site. A build that fails leaves the last one as it was. */
export async function build(files: GameFiles, out: string, catalog: Catalog): Promise<void> {
  try {
    if (existsSync(out) && readdirSync(out).length > 0 && !isBuild(out)) {
      throw new Failure(`${out} holds other files than a build. Choose another --out.`);
    }
    const built = await buildSite([files], catalog);
    // Whatever else its owner has put there stays.
    for (const old of ["assets", RULES]) rmSync(join(out, old), { recursive: true, force: true });
    cpSync(built, out, { recursive: true });
  } catch (error) {
    throw fileFailure(`Cannot write ${out}`, error);
  }
  print([safe(`Wrote ${out}. Put it on any static host, or add rooms with: games serve ${out}`)]);
}

/** Builds a site for those games alone, and gives its temporary folder. */
export async function buildSite(given: readonly GameFiles[], catalog: Catalog): Promise<string> {
  const files = given.map(locate);
  const root = projectOf(files[0]?.game ?? "");
  const folder = scratchFolder();
  const names = files.map((_, index) => `game-${`${index}`.padStart(3, "0")}`);

  // The rules go through Vite for the server too, so that both sides play the very same game.
  await run(viteSetup(root, {}), {
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: join(folder, RULES),
      copyPublicDir: false,
      rolldownOptions: {
        input: Object.fromEntries(files.map(({ game }, index) => [names[index], game])),
        external: OURS,
        output: { entryFileNames: "[name].mjs", chunkFileNames: "shared-[hash].mjs" },
      },
    },
  });
  const games: GameDefinition<GameTypes>[] = [];
  for (const [index, name] of names.entries()) {
    const path = join(folder, RULES, `${name}.mjs`);
    const { game } = await loadEntry(path, catalog).catch(({ message }: Error) => {
      throw new Failure(message.replaceAll(path, given[index]?.game ?? ""));
    });
    games.push(game);
  }

  const [only] = games.length === 1 ? games : [];
  const title = only ? (only.title ?? only.rules.id) : "Games";
  const made = { "index.html": pageOf(root, title, only?.summary), ...modulesOf(files, title) };
  await run(viteSetup(root, made), {
    // Relative addresses, with routes in the fragment, work under any path.
    base: "./",
    build: {
      outDir: folder,
      assetsDir: "assets",
      license: { fileName: "licenses.txt" },
      rolldownOptions: { input: `${root}/index.html` },
    },
  });
  const font = createRequire(ourFile("@games/site")).resolve(
    "@fontsource-variable/figtree/LICENSE",
  );
  copyFileSync(font, join(folder, "figtree-license.txt"));
  return folder;
}

/** The page's script, and for each game its definition and the worker in which its bots think. */
function modulesOf(files: readonly GameFiles[], title: string): Record<string, string> {
  const quote = JSON.stringify;
  const made: Record<string, string> = {};
  let main = `import { startSite } from "@games/site";\nconst games = [];\n`;
  for (const [n, { game, board }] of files.entries()) {
    made[`games.game-${n}.js`] = `import given from ${quote(game)};
      export default given.rules ? given : { rules: given };`;
    made[`games.bots-${n}.js`] = `import { serveBots } from "@games/site/worker";
      import { botsOf } from "@games/table";
      import game from "/games.game-${n}.js";
      serveBots(botsOf(game));`;
    main += `import game${n} from "/games.game-${n}.js";
      import Bots${n} from "/games.bots-${n}.js?worker";
      ${board ? `import board${n} from ${quote(board)};` : `let board${n};`}
      games.push({ ...game${n}, board: board${n}, startBots: () => new Bots${n}() });\n`;
  }
  made["games.main.js"] = `${main}startSite(document.body, { title: ${quote(title)}, games });`;
  return made;
}

async function run(setup: InlineConfig, more: InlineConfig): Promise<void> {
  try {
    await bundle(mergeConfig({ ...setup, build: { emptyOutDir: false } }, more));
  } catch (error) {
    // Its frame of code has lines, which a failure's message may not.
    const { errors = [error as Error] } = error as { errors?: Error[] };
    const lines = errors.flatMap(({ message }) => stripVTControlCharacters(message).split("\n"));
    process.stderr.write(`${lines.map((line) => safe(line)).join("\n")}\n`);
    throw new Failure("The build failed.");
  }
}
