import { defineConfig } from "tsup";

export default defineConfig({
  entry: {
    games: "src/games.ts",
    worker: "src/worker.ts",
    "tables-worker": "src/tables/worker.ts",
    "serve-loader": "src/serve/loader.ts",
    "arena-loader": "src/arena/loader.ts",
    "uci-worker": "src/uci/worker.ts",
  },
  format: "esm",
  target: "node20",
  clean: true,
  define: { SITE_FOLDER: '"../../web/dist/"' },
  // They are private, and exist only as TypeScript.
  noExternal: [/^@games\/(common|demo|system)/],
});
