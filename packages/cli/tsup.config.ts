import { defineConfig } from "tsup";

const imported = {
  index: "src/index.ts",
  "cli-commands": "src/internal/commands.ts",
  "cli-play": "src/internal/play.ts",
  "cli-terminal": "src/internal/terminal.ts",
  "cli-text": "src/internal/text.ts",
  "cli-ui": "src/internal/ui.ts",
};

// ESM only, as some of its libraries are. Every file lies in dist/ itself, beside the threads' entries.
export default defineConfig({
  entry: {
    ...imported,
    bare: "src/bare.ts",
    "cli-worker": "src/worker.ts",
    "no-games": "src/no-games.ts",
    "serve-loader": "src/serve/loader.ts",
  },
  dts: { entry: imported },
  format: "esm",
  target: "node20",
  clean: true,
  // The template of a new project.
  publicDir: true,
  // They are private, and exist only as TypeScript.
  noExternal: [/^@games\/(common|system)/],
});
