import { defineConfig } from "tsup";

export default defineConfig({
  entry: {
    games: "src/games.ts",
    "arena-worker": "src/arena/worker.ts",
    worker: "src/worker.ts",
    "tables-worker": "src/tables/worker.ts",
    "uci-worker": "src/uci/worker.ts",
  },
  format: "esm",
  target: "node20",
  clean: true,
  // It is private, and exists only as TypeScript.
  noExternal: [/^@games\/common/],
});
