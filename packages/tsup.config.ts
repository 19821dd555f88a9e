import { existsSync } from "node:fs";
import { defineConfig } from "tsup";

// Shared by the packages; tsup runs in the package's own folder.
export default defineConfig({
  entry: ["src/index.ts", "src/testing.ts", "src/internal.ts", "src/encoding.ts"].filter((file) =>
    existsSync(file),
  ),
  format: ["esm", "cjs"],
  // Below ES2022, #private fields compile to WeakMaps, which are over ten times slower.
  target: "es2022",
  platform: "neutral",
  // Writes numeric constants into the code that uses them, which makes the Moonchess search a fifth
  // faster. Names stay as they are.
  minifySyntax: true,
  dts: true,
  clean: true,
});
