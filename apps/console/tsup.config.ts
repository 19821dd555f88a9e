import { defineConfig } from "tsup";

export default defineConfig({
  entry: {
    games: "src/games.ts",
    catalog: "src/catalog.ts",
    analyses: "src/analyses.ts",
    "tables-worker": "src/tables/worker.ts",
    "uci-worker": "src/uci/worker.ts",
  },
  format: "esm",
  target: "node20",
  clean: true,
  // They are private, and exist only as TypeScript.
  noExternal: [/^@games\/(common|demo|system)/],
});
