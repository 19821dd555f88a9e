// npm installs only the root of a git repository, so the root is a package too: `games`, with the
// command, and every package under a subpath. It is built by tsup alone, as there is no pnpm then.
import { defineConfig, type Options } from "tsup";

const libraries = {
  core: "packages/core/src/index.ts",
  testing: "packages/core/src/testing.ts",
  battleship: "packages/battleship/src/index.ts",
  "battleship-encoding": "packages/battleship/src/encoding.ts",
  catch: "packages/catch/src/index.ts",
  "catch-encoding": "packages/catch/src/encoding.ts",
  moonchess: "packages/moonchess/src/index.ts",
  "moonchess-encoding": "packages/moonchess/src/encoding.ts",
  quidditch: "packages/quidditch/src/index.ts",
  table: "packages/table/src/index.ts",
  server: "packages/server/src/index.ts",
  arena: "packages/arena/src/index.ts",
  solver: "packages/solver/src/index.ts",
  client: "packages/client/src/index.ts",
};
const esmOnly = {
  cli: "packages/cli/src/index.ts",
  site: "packages/site/src/index.ts",
  "site-react": "packages/site/src/react.ts",
  "boards-battleship": "packages/boards/src/battleship/index.tsx",
  "boards-catch": "packages/boards/src/catch/index.tsx",
  "boards-moonchess": "packages/boards/src/moonchess/index.tsx",
  "boards-quidditch": "packages/boards/src/quidditch/index.tsx",
  "site-worker": "packages/site/src/worker.ts",
};
const command = {
  games: "apps/console/src/games.ts",
  catalog: "apps/console/src/catalog.ts",
  analyses: "apps/console/src/analyses.ts",
  "cli-worker": "packages/cli/src/worker.ts",
  "site-workbench": "packages/site/src/workbench.ts",
  "no-games": "packages/cli/src/no-games.ts",
  "tables-worker": "apps/console/src/tables/worker.ts",
  "serve-loader": "packages/cli/src/serve/loader.ts",
  "server-worker": "packages/server/src/rules/worker.ts",
  "arena-worker": "packages/arena/src/workers/worker.ts",
  "arena-module-host": "packages/arena/src/bots/module-host.ts",
  "uci-worker": "apps/console/src/uci/worker.ts",
};
// Split, so that all the entries share one copy of core.
const shared: Options = {
  tsconfig: "tsconfig.bundle.json",
  target: "es2022",
  splitting: true,
  // They give the CommonJS build the `import.meta.url` by which it finds its workers.
  shims: true,
  silent: true,
};

export default defineConfig([
  {
    ...shared,
    format: "esm",
    entry: { ...libraries, ...esmOnly, ...command },
    dts: { entry: { ...libraries, ...esmOnly } },
    // For the user's bundler, which also finds the font.
    loader: { ".css": "copy" },
    // The template of `games new`.
    publicDir: "packages/cli/public",
    clean: ["!*.cjs", "!*.d.cts"],
    // Not for CommonJS: tsup converts split chunks with Sucrase, which misreads `super(), x`.
    minifySyntax: true,
  },
  { ...shared, format: "cjs", entry: libraries, dts: true },
]);
