import { defineConfig } from "tsup";

export default defineConfig({
  entry: [
    "src/index.ts",
    "src/react.ts",
    "src/worker.ts",
    "src/internal.ts",
    "src/widgets.ts",
    "src/workbench.ts",
  ],
  format: "esm",
  target: "es2022",
  platform: "browser",
  // Each chunk keeps its imports of CSS, for the user's bundler, which also finds the font.
  loader: { ".css": "copy" },
  dts: true,
  clean: true,
});
